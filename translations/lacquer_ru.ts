<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>BlendEditor</name>
    <message>
        <source>Blend factors</source>
        <translation>Множители смешивания</translation>
    </message>
    <message>
        <source>This Stage Times</source>
        <translation>Эта стадия, умноженная на</translation>
    </message>
    <message>
        <source>Plus the Background Times</source>
        <translation>Плюс фон, умноженный на</translation>
    </message>
</context>
<context>
    <name>ColorEditor</name>
    <message>
        <source>Pick a colour</source>
        <translation>Выбрать цвет</translation>
    </message>
</context>
<context>
    <name>CompileLine</name>
    <message>
        <source>The game shows it as soon as it loads the level again.</source>
        <translation>Игра покажет это, как только заново загрузит уровень.</translation>
    </message>
    <message>
        <source>The map compiler must run again on levels that use %1.</source>
        <translation>Уровни, использующие %1, нужно заново обработать компилятором карт.</translation>
    </message>
</context>
<context>
    <name>DefinitionsPanel</name>
    <message>
        <source>Definitions of this name</source>
        <translation>Определения этого имени</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Различия</translation>
    </message>
    <message>
        <source>No other definition</source>
        <translation>Других определений нет</translation>
    </message>
    <message>
        <source>No definition</source>
        <translation>Определения нет</translation>
    </message>
    <message>
        <source>Where scripts define one name several times, this shows which one the game uses.</source>
        <translation>Если скрипты определяют одно имя несколько раз, здесь видно, какое определение использует игра.</translation>
    </message>
    <message>
        <source>%1:%2 in %3</source>
        <translation>%1:%2 в %3</translation>
    </message>
    <message>
        <source>The two say the same.</source>
        <translation>Оба определения совпадают.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Определения</translation>
    </message>
    <message>
        <source>Used, but broken</source>
        <translation>Используется, но сломано</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Используется</translation>
    </message>
    <message>
        <source>Not used, and broken</source>
        <translation>Не используется и сломано</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Не используется</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
</context>
<context>
    <name>ExplicitPanel</name>
    <message>
        <source>The material in the other format</source>
        <translation>Материал в другом формате</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>Нет материала</translation>
    </message>
    <message>
        <source>Pick one to see it in the explicit format, where nothing is implied.</source>
        <translation>Выберите материал, чтобы увидеть его в явном формате, где ничто не подразумевается.</translation>
    </message>
    <message>
        <source>The nearest script: none can say &apos;%1&apos;.</source>
        <translation>Ближайший скрипт: выразить «%1» не может ни один.</translation>
    </message>
    <message>
        <source>This material as a script.</source>
        <translation>Этот материал в виде скрипта.</translation>
    </message>
    <message>
        <source>What the script means, as far as that is clear. It cannot be exported until it is mended.</source>
        <translation>Смысл скрипта, насколько он ясен. Экспорт невозможен, пока скрипт не исправлен.</translation>
    </message>
    <message>
        <source>This material as a .material.toml file.</source>
        <translation>Этот материал в виде файла .material.toml.</translation>
    </message>
    <message>
        <source>Explicit</source>
        <translation>Явный формат</translation>
    </message>
</context>
<context>
    <name>FormLink</name>
    <message>
        <source>Add %1</source>
        <translation>Добавить %1</translation>
    </message>
    <message>
        <source>Nothing was changed: the selected materials&apos; files have different encodings, so only ASCII can go to all of them.</source>
        <translation>Ничего не изменено: у файлов выбранных материалов разные кодировки, поэтому во все можно записать только ASCII.</translation>
    </message>
</context>
<context>
    <name>ImageEditor</name>
    <message>
        <source>Choose from the game&apos;s files</source>
        <translation>Выбрать из файлов игры</translation>
    </message>
</context>
<context>
    <name>ImageListEditor</name>
    <message>
        <source>Add an image</source>
        <translation>Добавить изображение</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>&amp;Заменить…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Переместить &amp;раньше</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Переместить &amp;позже</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Удалить</translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
    <message>
        <source>Values and their reasons</source>
        <translation>Значения и их причины</translation>
    </message>
    <message>
        <source>Write All Out</source>
        <translation>Выписать все</translation>
    </message>
    <message>
        <source>Write every implied value into the script. The result stays the same.</source>
        <translation>Вписать в скрипт все подразумеваемые значения. Результат не изменится.</translation>
    </message>
    <message>
        <source>Write it out (Space)</source>
        <translation>Выписать (пробел)</translation>
    </message>
    <message>
        <source>No value matches</source>
        <translation>Подходящих значений нет</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>Нет материала</translation>
    </message>
    <message>
        <source>Pick one to see every value that the game gives it, and why.</source>
        <translation>Выберите материал, чтобы увидеть все значения, которые даёт ему игра, и их причины.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Filter the values</source>
        <translation>Фильтр значений</translation>
    </message>
    <message>
        <source>Any use</source>
        <translation>Любое применение</translation>
    </message>
    <message>
        <source>Lightmapped</source>
        <translation>С картой освещения</translation>
    </message>
    <message>
        <source>Vertex-lit</source>
        <translation>С вершинным светом</translation>
    </message>
    <message>
        <source>On a model</source>
        <translation>На модели</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>2D, no mipmaps</source>
        <translation>2D, без мип-уровней</translation>
    </message>
    <message>
        <source>Fully lit</source>
        <translation>Полностью освещённый</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Применение</translation>
    </message>
    <message>
        <source>What the material is used on. The game compiles it anew for each use.</source>
        <translation>На чём используется материал. Игра компилирует его заново для каждого применения.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Стадия %1</translation>
    </message>
    <message>
        <source>Stages %1 and %2, drawn as one</source>
        <translation>Стадии %1 и %2, рисуемые как одна</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>Without effect</source>
        <translation>Не действует</translation>
    </message>
    <message>
        <source>Other rules that apply</source>
        <translation>Другие действующие правила</translation>
    </message>
    <message>
        <source>Write It Out</source>
        <translation>Выписать</translation>
    </message>
    <message>
        <source>Every value that a keyword can say is written already.</source>
        <translation>Все значения, выразимые ключевыми словами, уже записаны.</translation>
    </message>
    <message>
        <source>Light, for the map compiler</source>
        <translation>Свет, для компилятора карт</translation>
    </message>
    <message>
        <source>emitted colour</source>
        <translation>цвет излучения</translation>
    </message>
    <message>
        <source>light image</source>
        <translation>изображение света</translation>
    </message>
    <message>
        <source>Explicit Keys</source>
        <translation>Явные ключи</translation>
    </message>
    <message>
        <source>Show the keys of the explicit format in place of a script&apos;s words, here and on hover</source>
        <translation>Показывать ключи явного формата вместо слов скрипта, здесь и в подсказках</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
</context>
<context>
    <name>NumberEditor</name>
    <message>
        <source>Drag sideways or use the arrow keys; Shift is coarse and Ctrl is fine. Click to type.</source>
        <translation>Тяните вбок или нажимайте стрелки; Shift — грубо, Ctrl — точно. Щёлкните, чтобы ввести.</translation>
    </message>
</context>
<context>
    <name>PackDialog</name>
    <message>
        <source>Pack Level</source>
        <translation>Упаковка уровня</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Упаковать…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Предупреждения</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Уровень:</translation>
    </message>
    <message>
        <source>Players need:</source>
        <translation>Игрокам нужно:</translation>
    </message>
    <message>
        <source>This game has no level. Compiled levels are .bsp files in its maps folder.</source>
        <translation>В этой игре нет уровней. Скомпилированные уровни — это файлы .bsp в её папке maps.</translation>
    </message>
    <message>
        <source>Finding what the level needs…</source>
        <translation>Поиск того, что нужно уровню…</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Больше ничего</translation>
    </message>
    <message>
        <source>Double-click to go to %1</source>
        <translation>Двойной щелчок — перейти к %1</translation>
    </message>
    <message>
        <source>Some materials cannot be packed. Double-click an error to go to it.</source>
        <translation>Некоторые материалы нельзя упаковать. Дважды щёлкните по ошибке, чтобы перейти к ней.</translation>
    </message>
    <message>
        <source>Packing %1</source>
        <translation>Упаковка %1</translation>
    </message>
    <message>
        <source>Packed the level into %1.</source>
        <translation>Уровень упакован в %1.</translation>
    </message>
    <message>
        <source>&amp;Pack Level…</source>
        <translation>&amp;Упаковать уровень…</translation>
    </message>
    <message>
        <source>Make the missing &amp;entry for the game&apos;s menus</source>
        <translation>Создать недостающую &amp;запись для меню игры</translation>
    </message>
    <message>
        <source>Makes a package for players: the level, with exactly the materials and files that it needs and the base game lacks. Unsaved edits are included.</source>
        <translation>Создаёт пакет для игроков: уровень и ровно те нужные ему материалы и файлы, которых нет в базовой игре. Несохранённые правки включаются.</translation>
    </message>
    <message>
        <source>Another name, such as mymap_b2, lets players install two versions side by side.</source>
        <translation>Другое имя, например mymap_b2, позволит игрокам установить две версии рядом.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
    <message>
        <source>&amp;Release as:</source>
        <translation>&amp;Выпустить как:</translation>
    </message>
    <message>
        <source>Players would not get the whole level. Mend the errors above first.</source>
        <translation>Игроки получат уровень не целиком. Сначала исправьте ошибки выше.</translation>
    </message>
    <message>
        <source>Tried with the base game and this package alone: every name means what it does here.</source>
        <translation>Проверено только с базовой игрой и этим пакетом: каждое имя означает то же, что и здесь.</translation>
    </message>
    <message>
        <source>Make the missing levelshot from the current &amp;view</source>
        <translation>Создать недостающий снимок уровня из &amp;текущего вида</translation>
    </message>
    <message>
        <source>There is no levelshot. To make one, first open this level in the viewport.</source>
        <translation>Снимка уровня нет. Чтобы создать его, сначала откройте этот уровень в окне просмотра.</translation>
    </message>
    <message>
        <source>Packed: %1</source>
        <translation>Упаковано: %1</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Пропущено: %1</translation>
    </message>
    <message>
        <source>Pack the level although players will not get all of it?</source>
        <translation>Упаковать уровень, хотя игроки получат его не целиком?</translation>
    </message>
    <message>
        <source>Pack Anyway</source>
        <translation>Всё равно упаковать</translation>
    </message>
    <message>
        <source>Game archives (*.%1)</source>
        <translation>Архивы игры (*.%1)</translation>
    </message>
    <message>
        <source>Pack Set</source>
        <translation>Упаковка набора</translation>
    </message>
    <message>
        <source>Makes a package for other mappers: the folder&apos;s images and materials, with what they need and the base game lacks. Unsaved edits are included.</source>
        <translation>Создаёт пакет для других мапперов: изображения и материалы папки со всем, что им нужно и чего нет в базовой игре. Несохранённые правки включаются.</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Finding what the set needs…</source>
        <translation>Поиск того, что нужно набору…</translation>
    </message>
    <message>
        <source>You have no loose images or materials in a folder below textures.</source>
        <translation>У вас нет неупакованных изображений или материалов в папках внутри textures.</translation>
    </message>
    <message>
        <source>Others would not get the whole set. Mend the errors above first.</source>
        <translation>Другие получат набор не целиком. Сначала исправьте ошибки выше.</translation>
    </message>
    <message>
        <source>Pack the set although others will not get all of it?</source>
        <translation>Упаковать набор, хотя другие получат его не целиком?</translation>
    </message>
    <message>
        <source>Packed the set into %1.</source>
        <translation>Набор упакован в %1.</translation>
    </message>
    <message>
        <source>Pack S&amp;et…</source>
        <translation>Упаковать &amp;набор…</translation>
    </message>
</context>
<context>
    <name>PropertiesPanel</name>
    <message>
        <source>Create Its Script</source>
        <translation>Создать скрипт</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>Нет материала</translation>
    </message>
    <message>
        <source>Pick one under Materials to edit it here.</source>
        <translation>Выберите материал на панели «Материалы», чтобы править его здесь.</translation>
    </message>
    <message>
        <source>This image has no script</source>
        <translation>У этого изображения нет скрипта</translation>
    </message>
    <message>
        <source>The game draws it with its lightmap. A script starts from the same look.</source>
        <translation>Игра рисует его с картой освещения. Скрипт начнётся с того же вида.</translation>
    </message>
    <message>
        <source>Part of the material</source>
        <translation>Часть материала</translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Стадия %1</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Not all of the %1 selected materials have this stage.</source>
        <translation>Эта стадия есть не у всех выбранных материалов (%1).</translation>
    </message>
    <message>
        <source>Selected materials with a script: %1. A change here goes to all.</source>
        <translation>Выбрано материалов со скриптом: %1. Изменение здесь применяется ко всем.</translation>
    </message>
</context>
<context>
    <name>RowLink</name>
    <message>
        <source>Change %1</source>
        <translation>Изменить %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удалить %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Переместить %1</translation>
    </message>
</context>
<context>
    <name>SortPanel</name>
    <message>
        <source>Why it has this sort</source>
        <translation>Почему у него такая сортировка</translation>
    </message>
    <message>
        <source>The game&apos;s materials in draw order</source>
        <translation>Материалы игры в порядке отрисовки</translation>
    </message>
    <message>
        <source>Make this change (Space)</source>
        <translation>Внести это изменение (пробел)</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>Нет материала</translation>
    </message>
    <message>
        <source>Pick one to see when it is drawn, and why.</source>
        <translation>Выберите материал, чтобы узнать, когда он рисуется и почему.</translation>
    </message>
    <message>
        <source>Why %1</source>
        <translation>Почему %1</translation>
    </message>
    <message>
        <source>One change would move it</source>
        <translation>Его сдвинет одно изменение</translation>
    </message>
    <message>
        <source>Only those in this level</source>
        <translation>Только на этом уровне</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Сортировка</translation>
    </message>
    <message>
        <source>Rules tried first</source>
        <translation>Правила, проверенные раньше</translation>
    </message>
    <message>
        <source>Listed by name. Among equal sorts, what a level loads first is drawn first: open one to see its order.</source>
        <translation>Список по имени. При равной сортировке первым рисуется то, что уровень загружает первым: откройте уровень, чтобы увидеть его порядок.</translation>
    </message>
    <message>
        <source>Among equal sorts, what this level loads first is drawn first. That is the order here.</source>
        <translation>При равной сортировке первым рисуется то, что этот уровень загружает первым. Здесь именно этот порядок.</translation>
    </message>
    <message>
        <source>This level does not load it. Such materials are listed last, by name.</source>
        <translation>Этот уровень его не загружает. Такие материалы идут в конце, по имени.</translation>
    </message>
    <message numerus="yes">
        <source>%n tied, in load order</source>
        <translation>
            <numerusform>%n равный, в порядке загрузки</numerusform>
            <numerusform>%n равных, в порядке загрузки</numerusform>
            <numerusform>%n равных, в порядке загрузки</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tied, by name</source>
        <translation>
            <numerusform>%n равный, по имени</numerusform>
            <numerusform>%n равных, по имени</numerusform>
            <numerusform>%n равных, по имени</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StageActions</name>
    <message>
        <source>&amp;Stage</source>
        <translation>&amp;Стадия</translation>
    </message>
    <message>
        <source>&amp;Add Stage</source>
        <translation>&amp;Добавить стадию</translation>
    </message>
    <message>
        <source>D&amp;uplicate Stage</source>
        <translation>Ду&amp;блировать стадию</translation>
    </message>
    <message>
        <source>Duplicate Stage</source>
        <translation>Дублировать стадию</translation>
    </message>
    <message>
        <source>&amp;Delete Stage</source>
        <translation>&amp;Удалить стадию</translation>
    </message>
    <message>
        <source>Delete Stage</source>
        <translation>Удалить стадию</translation>
    </message>
    <message>
        <source>Move Stage U&amp;p</source>
        <translation>Стадию &amp;выше</translation>
    </message>
    <message>
        <source>Move Stage Do&amp;wn</source>
        <translation>Стадию &amp;ниже</translation>
    </message>
    <message>
        <source>Cu&amp;t Stage</source>
        <translation>Вы&amp;резать стадию</translation>
    </message>
    <message>
        <source>Cut Stage</source>
        <translation>Вырезать стадию</translation>
    </message>
    <message>
        <source>&amp;Copy Stage</source>
        <translation>&amp;Копировать стадию</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Stage</source>
        <translation>&amp;Скрыть или показать стадию</translation>
    </message>
    <message>
        <source>&amp;Solo Stage</source>
        <translation>Только &amp;эта стадия</translation>
    </message>
    <message>
        <source>Show Stages up to H&amp;ere</source>
        <translation>Показать стадии д&amp;о этой</translation>
    </message>
    <message>
        <source>Show A&amp;ll Stages</source>
        <translation>&amp;Показать все стадии</translation>
    </message>
    <message>
        <source>Add Stage</source>
        <translation>Добавить стадию</translation>
    </message>
    <message>
        <source>Move Stage</source>
        <translation>Переместить стадию</translation>
    </message>
    <message>
        <source>Paste Stage</source>
        <translation>Вставить стадию</translation>
    </message>
    <message>
        <source>Paste Sta&amp;ge</source>
        <translation>Вс&amp;тавить стадию</translation>
    </message>
</context>
<context>
    <name>StageModel</name>
    <message>
        <source>%1 has no script, so the game makes up these stages.</source>
        <translation>У %1 нет скрипта, поэтому эти стадии создаёт сама игра.</translation>
    </message>
    <message>
        <source>no script</source>
        <translation>без скрипта</translation>
    </message>
    <message>
        <source>Stage %1: %2, %3</source>
        <translation>Стадия %1: %2, %3</translation>
    </message>
    <message>
        <source>Show this stage in the preview (H)</source>
        <translation>Показывать эту стадию в предпросмотре (H)</translation>
    </message>
    <message>
        <source>Show only this stage (S)</source>
        <translation>Показать только эту стадию (S)</translation>
    </message>
    <message>
        <source>Show the stages up to here (U)</source>
        <translation>Показать стадии до этой (U)</translation>
    </message>
    <message>
        <source>No image</source>
        <translation>Нет изображения</translation>
    </message>
    <message>
        <source>Lightmap</source>
        <translation>Карта освещения</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>Built-in image</source>
        <translation>Встроенное изображение</translation>
    </message>
    <message>
        <source>Custom blend</source>
        <translation>Особое смешивание</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Не рисуется</translation>
    </message>
    <message numerus="yes">
        <source>%n frames</source>
        <translation>
            <numerusform>%n кадр</numerusform>
            <numerusform>%n кадра</numerusform>
            <numerusform>%n кадров</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StagePanel</name>
    <message>
        <source>No material</source>
        <translation>Нет материала</translation>
    </message>
    <message>
        <source>Pick one under Materials to see its stages.</source>
        <translation>Выберите материал на панели «Материалы», чтобы увидеть его стадии.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Стадии</translation>
    </message>
</context>
<context>
    <name>TicksEditor</name>
    <message>
        <source>All…</source>
        <translation>Все…</translation>
    </message>
</context>
<context>
    <name>WaveEditor</name>
    <message>
        <source>The wave as a curve</source>
        <translation>Волна в виде кривой</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>обрезано</translation>
    </message>
    <message>
        <source>Drag up or down to change the base.</source>
        <translation>Тяните вверх или вниз, чтобы изменить основу.</translation>
    </message>
    <message>
        <source>Drag up or down to change the amplitude, or sideways to change the phase.</source>
        <translation>Тяните вверх или вниз, чтобы изменить амплитуду, или вбок — фазу.</translation>
    </message>
    <message>
        <source>Drag right for a slower wave, or left for a faster one.</source>
        <translation>Тяните вправо, чтобы замедлить волну, или влево, чтобы ускорить.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>The value around which the wave swings.</source>
        <translation>Значение, вокруг которого колеблется волна.</translation>
    </message>
    <message>
        <source>How far the wave swings.</source>
        <translation>Насколько сильно отклоняется волна.</translation>
    </message>
    <message>
        <source>Where the wave starts, in cycles.</source>
        <translation>Где начинается волна, в периодах.</translation>
    </message>
    <message>
        <source>Cycles per second.</source>
        <translation>Периодов в секунду.</translation>
    </message>
    <message>
        <source>This line only acts when the map is compiled.</source>
        <translation>Эта строка действует только при компиляции карты.</translation>
    </message>
    <message>
        <source>This line only acts in the level editor.</source>
        <translation>Эта строка действует только в редакторе уровней.</translation>
    </message>
    <message>
        <source>Not previewed: the game acts on this line, but Lacquer does not draw it.</source>
        <translation>Без предпросмотра: игра учитывает эту строку, но Lacquer её не отображает.</translation>
    </message>
    <message>
        <source>Only other engines know it: %1.</source>
        <translation>Известно только другим движкам: %1.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Это не регулярное выражение: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is damaged, cut short, or not a pk3.</source>
        <translation>Не удаётся прочитать %1: файл повреждён, обрезан или не является pk3.</translation>
    </message>
    <message>
        <source>Cannot read %1: it holds %2 files, and the limit is %3.</source>
        <translation>Не удаётся прочитать %1: файлов в нём %2, а предел — %3.</translation>
    </message>
    <message>
        <source>Cannot read %1 in %2: it unpacks to %3 bytes, and the limit is %4.</source>
        <translation>Не удаётся прочитать %1 в %2: после распаковки это %3 байт, а предел — %4.</translation>
    </message>
    <message>
        <source>Cannot read %1 in %2: the pk3 is damaged, or has changed since it was opened.</source>
        <translation>Не удаётся прочитать %1 в %2: архив pk3 повреждён или изменился после открытия.</translation>
    </message>
    <message>
        <source>The game has no model %1.</source>
        <translation>В игре нет модели %1.</translation>
    </message>
    <message>
        <source>The skin %1 names no surface.</source>
        <translation>В скине %1 не названа ни одна поверхность.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>Не удаётся прочитать %1.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Файл обрезан.</translation>
    </message>
    <message>
        <source>It is cut short or damaged: the part &quot;%1&quot; lies outside the file.</source>
        <translation>Файл обрезан или повреждён: часть «%1» лежит за его пределами.</translation>
    </message>
    <message>
        <source>It is damaged: it refers to number %1 of &quot;%2&quot;, but has %3.</source>
        <translation>Файл повреждён: он ссылается на номер %1 в «%2», а их там %3.</translation>
    </message>
    <message>
        <source>It is damaged: it refers to %1 of &quot;%2&quot; from number %3, but has %4.</source>
        <translation>Файл повреждён: он ссылается на %1 шт. в «%2» начиная с номера %3, а их там %4.</translation>
    </message>
    <message>
        <source>It has %1 of &quot;%2&quot;, and the limit is %3.</source>
        <translation>В файле %1 шт. «%2», а предел — %3.</translation>
    </message>
    <message>
        <source>It has no pixels.</source>
        <translation>В файле нет пикселей.</translation>
    </message>
    <message>
        <source>It is %1×%2 pixels, and the limit is %3 a side.</source>
        <translation>Размер — %1×%2 пикс., а предел — %3 по каждой стороне.</translation>
    </message>
    <message>
        <source>The game has no image %1.</source>
        <translation>В игре нет изображения %1.</translation>
    </message>
    <message>
        <source>It is not a %1 file.</source>
        <translation>Это не файл %1.</translation>
    </message>
    <message>
        <source>It is damaged: the part &quot;%1&quot; is not a whole number of records.</source>
        <translation>Файл повреждён: часть «%1» содержит нецелое число записей.</translation>
    </message>
    <message>
        <source>It is damaged: its nodes do not form a tree.</source>
        <translation>Файл повреждён: его узлы не образуют дерево.</translation>
    </message>
    <message>
        <source>It is damaged: its visibility rows are too short for %1 clusters.</source>
        <translation>Файл повреждён: строки видимости слишком коротки для числа кластеров %1.</translation>
    </message>
    <message>
        <source>It is damaged: a patch has %1×%2 control points.</source>
        <translation>Файл повреждён: у патча %1×%2 контрольных точек.</translation>
    </message>
    <message>
        <source>It is damaged: a surface is of the unknown type %1.</source>
        <translation>Файл повреждён: у поверхности неизвестный тип %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: there is no such file.</source>
        <translation>Не удаётся прочитать %1: такого файла нет.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not an ordinary file.</source>
        <translation>Не удаётся прочитать %1: это не обычный файл.</translation>
    </message>
    <message>
        <source>Cannot read %1: it has %2 bytes, and the limit is %3.</source>
        <translation>Не удаётся прочитать %1: в нём %2 байт, а предел — %3.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удаётся записать %1: %2.</translation>
    </message>
    <message>
        <source>The sky box lacks %1.</source>
        <translation>В скайбоксе не хватает %1.</translation>
    </message>
    <message>
        <source>The image &apos;%1&apos; does not exist.</source>
        <translation>Изображения «%1» не существует.</translation>
    </message>
    <message>
        <source>The game draws its dark grid in place of this material.</source>
        <translation>Вместо этого материала игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>The game has no file %1.</source>
        <translation>В игре нет файла %1.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files and folders; the rest are not used.</source>
        <translation>В %1 больше %2 файлов и папок; остальные не используются.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 не существует.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 невозможно прочитать.</translation>
    </message>
    <message>
        <source>The game does not read a vertex array of kind %1 as %2 numbers of format %3.</source>
        <translation>Игра не читает массив вершин вида %1 с числом компонент %2 в формате %3.</translation>
    </message>
    <message>
        <source>It lacks positions, texture coordinates or normals.</source>
        <translation>Не хватает позиций, текстурных координат или нормалей.</translation>
    </message>
    <message>
        <source>It has joints, but its vertices lack joint indices or weights.</source>
        <translation>Суставы есть, но у вершин нет их индексов или весов.</translation>
    </message>
    <message>
        <source>It has %1 poses for %2 joints.</source>
        <translation>Поз — %1, а суставов — %2.</translation>
    </message>
    <message>
        <source>It is of version %1; the game reads only version %2.</source>
        <translation>Версия файла — %1; игра читает только версию %2.</translation>
    </message>
    <message>
        <source>Its header states %1 bytes, but it has %2.</source>
        <translation>В заголовке указано %1 байт, а в файле — %2.</translation>
    </message>
    <message>
        <source>The %1 decoder says: %2.</source>
        <translation>Декодер %1 сообщает: %2.</translation>
    </message>
    <message>
        <source>It has no frames.</source>
        <translation>В файле нет кадров.</translation>
    </message>
    <message>
        <source>It has too many patches that touch each other.</source>
        <translation>Слишком много соприкасающихся патчей.</translation>
    </message>
    <message>
        <source>The game does not read this format at %1 bits a pixel.</source>
        <translation>Игра не читает этот формат при %1 бит на пиксель.</translation>
    </message>
    <message>
        <source>The game does not read compressed BMP files.</source>
        <translation>Игра не читает сжатые файлы BMP.</translation>
    </message>
    <message>
        <source>The game reads only PCX files of version 5 with 256 colours.</source>
        <translation>Игра читает только 256-цветные файлы PCX версии 5.</translation>
    </message>
    <message>
        <source>It has no palette at its end.</source>
        <translation>В конце файла нет палитры.</translation>
    </message>
    <message>
        <source>%1 is not a text file: it is binary, or saved as UTF-16, which the game cannot read.</source>
        <translation>%1 — не текстовый файл: он двоичный или сохранён в UTF-16, которую игра не читает.</translation>
    </message>
    <message>
        <source>It is %1×%2 pixels, but its sides must be multiples of 16.</source>
        <translation>Размер — %1×%2 пикс., а стороны должны быть кратны 16.</translation>
    </message>
    <message>
        <source>It is damaged: a frame comes before the size of the picture.</source>
        <translation>Файл повреждён: кадр идёт раньше размера картинки.</translation>
    </message>
    <message>
        <source>There are too many problems, so the rest of the file is not read.</source>
        <translation>Проблем слишком много, поэтому остаток файла не читается.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is missing.</source>
        <translation>Отсутствует ключ «%1».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2.</source>
        <translation>Значение «%1» должно быть %2.</translation>
    </message>
    <message>
        <source>&apos;version&apos; is %1, and this Lacquer reads only version %2.</source>
        <translation>«version» равно %1, а этот Lacquer читает только версию %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list.</source>
        <translation>Значение «%1» должно быть списком.</translation>
    </message>
    <message>
        <source>&apos;material&apos; is given both here and by [[material]] below.</source>
        <translation>«material» задан и здесь, и ниже через [[material]].</translation>
    </message>
    <message>
        <source>The &apos;name&apos; %1 is already in this file with the same &apos;usage&apos;.</source>
        <translation>«name» %1 с тем же «usage» уже есть в этом файле.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false.</source>
        <translation>Значение «%1» должно быть true или false.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number.</source>
        <translation>Значение «%1» должно быть целым числом.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number.</source>
        <translation>Значение «%1» должно быть числом.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text in quotes.</source>
        <translation>Значение «%1» должно быть текстом в кавычках.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table.</source>
        <translation>Значение «%1» должно быть таблицей.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be from %2 to %3.</source>
        <translation>Значение «%1» должно быть от %2 до %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be finite and at least %2.</source>
        <translation>Значение «%1» должно быть конечным и не меньше %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a finite number that fits 32 bits.</source>
        <translation>Значение «%1» должно быть конечным числом, умещающимся в 32 бита.</translation>
    </message>
    <message>
        <source>The length of &apos;%1&apos; must be 0 or %2, not %3.</source>
        <translation>Длина «%1» должна быть 0 или %2, а не %3.</translation>
    </message>
    <message>
        <source>The length of &apos;%1&apos; must be %2, not %3.</source>
        <translation>Длина «%1» должна быть %2, а не %3.</translation>
    </message>
    <message>
        <source>The length of &apos;%1&apos; must be from %2 to %3, not %4.</source>
        <translation>Длина «%1» должна быть от %2 до %3, а не %4.</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>Возможно, имелось в виду «%1»?</translation>
    </message>
    <message>
        <source>Change to &apos;%1&apos;</source>
        <translation>Заменить на «%1»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;.</source>
        <translation>«%1» не может быть равно «%2».</translation>
    </message>
    <message>
        <source>It takes one of: %1.</source>
        <translation>Возможные значения: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may have the kind &apos;%2&apos; only once.</source>
        <translation>В «%1» вид «%2» может встречаться только один раз.</translation>
    </message>
    <message>
        <source>Unknown key &apos;%1&apos;.</source>
        <translation>Неизвестный ключ «%1».</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos;</source>
        <translation>Добавить «%1»</translation>
    </message>
    <message>
        <source>How the vertices change.</source>
        <translation>Как изменяются вершины.</translation>
    </message>
    <message>
        <source>Ripples the surface along its normals.</source>
        <translation>Пускает по поверхности рябь вдоль нормалей.</translation>
    </message>
    <message>
        <source>The length of a ripple, in world units.</source>
        <translation>Длина волны в единицах мира.</translation>
    </message>
    <message>
        <source>Shakes the normals without moving the surface.</source>
        <translation>Колеблет нормали, не сдвигая поверхность.</translation>
    </message>
    <message>
        <source>Sends a bulge along the image&apos;s s axis.</source>
        <translation>Гонит выпуклость вдоль оси s изображения.</translation>
    </message>
    <message>
        <source>Radians for each image width.</source>
        <translation>Радиан на ширину изображения.</translation>
    </message>
    <message>
        <source>How far it bulges, in world units.</source>
        <translation>Высота выпуклости в единицах мира.</translation>
    </message>
    <message>
        <source>Radians per second.</source>
        <translation>Радиан в секунду.</translation>
    </message>
    <message>
        <source>Moves the whole surface to and fro.</source>
        <translation>Двигает всю поверхность туда и обратно.</translation>
    </message>
    <message>
        <source>The offset when the wave is 1.</source>
        <translation>Смещение, когда волна равна 1.</translation>
    </message>
    <message>
        <source>Turns each quad to face the viewer.</source>
        <translation>Поворачивает каждый четырёхугольник к зрителю.</translation>
    </message>
    <message>
        <source>Turns each quad about its long axis to face the viewer.</source>
        <translation>Поворачивает каждый четырёхугольник к зрителю вокруг его длинной оси.</translation>
    </message>
    <message>
        <source>Flattens a model onto the ground as its shadow.</source>
        <translation>Сплющивает модель на землю как её тень.</translation>
    </message>
    <message>
        <source>Replaces the surface with a text that the game supplies.</source>
        <translation>Заменяет поверхность текстом, который задаёт игра.</translation>
    </message>
    <message>
        <source>Which of the game&apos;s texts.</source>
        <translation>Какой из текстов игры.</translation>
    </message>
    <message>
        <source>Ripples the surface upwards or downwards only, like flames.</source>
        <translation>Колышет поверхность только вверх или вниз, как пламя.</translation>
    </message>
    <message>
        <source>Whether it moves down instead of up.</source>
        <translation>Идёт ли движение вниз, а не вверх.</translation>
    </message>
    <message>
        <source>Faces the screen.</source>
        <translation>Обращён к экрану.</translation>
    </message>
    <message>
        <source>Turns about the world&apos;s up.</source>
        <translation>Вращается вокруг вертикали мира.</translation>
    </message>
    <message>
        <source>Turns about the entity&apos;s up.</source>
        <translation>Вращается вокруг вертикали сущности.</translation>
    </message>
    <message>
        <source>Takes the entity&apos;s axes.</source>
        <translation>Использует оси сущности.</translation>
    </message>
    <message>
        <source>Which property this is.</source>
        <translation>Какое это свойство.</translation>
    </message>
    <message>
        <source>Shifts depth, so that a decal wins over the surface that it lies on.</source>
        <translation>Сдвигает глубину, чтобы декаль была видна поверх поверхности, на которой лежит.</translation>
    </message>
    <message>
        <source>The shift for each unit of depth slope.</source>
        <translation>Сдвиг на единицу наклона глубины.</translation>
    </message>
    <message>
        <source>The fixed shift, in steps of the depth buffer.</source>
        <translation>Постоянный сдвиг в шагах буфера глубины.</translation>
    </message>
    <message>
        <source>Shows a sky box, with the stages as clouds.</source>
        <translation>Показывает скайбокс, а стадии — как облака.</translation>
    </message>
    <message>
        <source>Six images in the order +X, -X, +Y, -Y, +Z, -Z, or none.</source>
        <translation>Шесть изображений в порядке +X, -X, +Y, -Y, +Z, -Z или ни одного.</translation>
    </message>
    <message>
        <source>The height of the clouds, in world units.</source>
        <translation>Высота облаков в единицах мира.</translation>
    </message>
    <message>
        <source>Fills the brush with fog.</source>
        <translation>Заполняет браш туманом.</translation>
    </message>
    <message>
        <source>Red, green and blue, where 1 is full.</source>
        <translation>Красный, зелёный и синий; 1 — максимум.</translation>
    </message>
    <message>
        <source>The distance at which the fog hides everything.</source>
        <translation>Расстояние, на котором туман скрывает всё.</translation>
    </message>
    <message>
        <source>How the fog thickens with distance.</source>
        <translation>Как туман густеет с расстоянием.</translation>
    </message>
    <message>
        <source>Sets the level&apos;s sun.</source>
        <translation>Задаёт солнце уровня.</translation>
    </message>
    <message>
        <source>The direction towards the sun.</source>
        <translation>Направление на солнце.</translation>
    </message>
    <message>
        <source>The sun&apos;s colour times its intensity.</source>
        <translation>Цвет солнца, умноженный на его яркость.</translation>
    </message>
    <message>
        <source>Shows a mirror&apos;s or a camera&apos;s view.</source>
        <translation>Показывает вид зеркала или камеры.</translation>
    </message>
    <message>
        <source>The distance beyond which a camera&apos;s view is not drawn.</source>
        <translation>Расстояние, дальше которого вид камеры не рисуется.</translation>
    </message>
    <message>
        <source>Stops the material&apos;s clock.</source>
        <translation>Останавливает часы материала.</translation>
    </message>
    <message>
        <source>The time at which it stops.</source>
        <translation>Момент остановки.</translation>
    </message>
    <message>
        <source>Lets sprites of different entities be drawn together.</source>
        <translation>Позволяет рисовать вместе спрайты разных сущностей.</translation>
    </message>
    <message>
        <source>Sets how sprite entities are turned and sized.</source>
        <translation>Задаёт поворот и размер сущностей-спрайтов.</translation>
    </message>
    <message>
        <source>Which way a sprite faces.</source>
        <translation>Куда обращён спрайт.</translation>
    </message>
    <message>
        <source>What a sprite&apos;s radius is multiplied by.</source>
        <translation>Множитель радиуса спрайта.</translation>
    </message>
    <message>
        <source>Every use.</source>
        <translation>Любое применение.</translation>
    </message>
    <message>
        <source>A level&apos;s surfaces that have a lightmap.</source>
        <translation>Поверхности уровня с картой освещения.</translation>
    </message>
    <message>
        <source>A level&apos;s surfaces that are lit at their vertices.</source>
        <translation>Поверхности уровня с вершинным освещением.</translation>
    </message>
    <message>
        <source>Models.</source>
        <translation>Модели.</translation>
    </message>
    <message>
        <source>Menus, icons and effects.</source>
        <translation>Меню, значки и эффекты.</translation>
    </message>
    <message>
        <source>Menus and icons without mipmaps.</source>
        <translation>Меню и значки без мип-уровней.</translation>
    </message>
    <message>
        <source>A level&apos;s surfaces that are fully lit.</source>
        <translation>Полностью освещённые поверхности уровня.</translation>
    </message>
    <message>
        <source>Only the front is drawn.</source>
        <translation>Рисуется только лицевая сторона.</translation>
    </message>
    <message>
        <source>Only the back is drawn.</source>
        <translation>Рисуется только обратная сторона.</translation>
    </message>
    <message>
        <source>Both sides are drawn.</source>
        <translation>Рисуются обе стороны.</translation>
    </message>
    <message>
        <source>Fog covers the pixels whose depth the stages wrote.</source>
        <translation>Туман покрывает пиксели, глубину которых записали стадии.</translation>
    </message>
    <message>
        <source>Fog covers all of the surface that is in view.</source>
        <translation>Туман покрывает всю видимую поверхность.</translation>
    </message>
    <message>
        <source>No fog is drawn over it.</source>
        <translation>Туман поверх не рисуется.</translation>
    </message>
    <message>
        <source>The name by which levels and models ask for it. Letter case does not matter.</source>
        <translation>Имя, по которому его запрашивают уровни и модели. Регистр не важен.</translation>
    </message>
    <message>
        <source>The use that this definition is for.</source>
        <translation>Применение, для которого предназначено это определение.</translation>
    </message>
    <message>
        <source>Lower is drawn first.</source>
        <translation>Меньшие значения рисуются раньше.</translation>
    </message>
    <message>
        <source>The side that is not drawn.</source>
        <translation>Сторона, которая не рисуется.</translation>
    </message>
    <message>
        <source>Whether dynamic lights add their pass to it.</source>
        <translation>Добавляют ли динамические источники света свой проход.</translation>
    </message>
    <message>
        <source>The depth test of the pass that draws fog over it.</source>
        <translation>Тест глубины прохода, рисующего поверх туман.</translation>
    </message>
    <message>
        <source>Changes to the vertices, applied in order.</source>
        <translation>Изменения вершин, применяемые по порядку.</translation>
    </message>
    <message>
        <source>Further properties, each kind at most once.</source>
        <translation>Прочие свойства, каждый вид не более одного раза.</translation>
    </message>
    <message>
        <source>Lines for the map compiler and the level editor. They never affect drawing.</source>
        <translation>Строки для компилятора карт и редактора уровней. На отрисовку они не влияют.</translation>
    </message>
    <message>
        <source>The passes, drawn in order.</source>
        <translation>Проходы, рисуемые по порядку.</translation>
    </message>
    <message>
        <source>Swings smoothly between -1 and 1.</source>
        <translation>Плавно колеблется между -1 и 1.</translation>
    </message>
    <message>
        <source>Is 1 for half of each cycle, then -1.</source>
        <translation>Полпериода равна 1, затем -1.</translation>
    </message>
    <message>
        <source>Runs in straight lines between -1 and 1.</source>
        <translation>Идёт прямыми отрезками между -1 и 1.</translation>
    </message>
    <message>
        <source>Rises from 0 to 1, then drops.</source>
        <translation>Растёт от 0 до 1, затем падает.</translation>
    </message>
    <message>
        <source>Falls from 1 to 0, then jumps.</source>
        <translation>Убывает от 1 до 0, затем подскакивает.</translation>
    </message>
    <message>
        <source>Wanders at random between -1 and 1.</source>
        <translation>Случайно блуждает между -1 и 1.</translation>
    </message>
    <message>
        <source>Is 0 or 1 at random, once in each cycle.</source>
        <translation>Раз в период случайно принимает 0 или 1.</translation>
    </message>
    <message>
        <source>Flickers between 0 and 1. A higher frequency gives 1 more often.</source>
        <translation>Мерцает между 0 и 1. Чем выше частота, тем чаще 1.</translation>
    </message>
    <message>
        <source>The curve that the wave follows.</source>
        <translation>Кривая, которой следует волна.</translation>
    </message>
    <message>
        <source>The image tiles.</source>
        <translation>Изображение повторяется.</translation>
    </message>
    <message>
        <source>The image&apos;s edge pixels stretch outwards.</source>
        <translation>Крайние пиксели изображения растягиваются наружу.</translation>
    </message>
    <message>
        <source>What lies beyond the image&apos;s edges.</source>
        <translation>Что лежит за краями изображения.</translation>
    </message>
    <message>
        <source>Whether smaller copies are used in the distance.</source>
        <translation>Используются ли вдали уменьшенные копии.</translation>
    </message>
    <message>
        <source>Whether a player&apos;s texture quality setting may shrink the image.</source>
        <translation>Может ли настройка качества текстур уменьшить изображение.</translation>
    </message>
    <message>
        <source>The dark square with a white border that marks a failed material.</source>
        <translation>Тёмный квадрат с белой рамкой, которым помечается сбойный материал.</translation>
    </message>
    <message>
        <source>The round spot of a dynamic light.</source>
        <translation>Круглое пятно динамического света.</translation>
    </message>
    <message>
        <source>The density ramp of fog.</source>
        <translation>Градиент плотности тумана.</translation>
    </message>
    <message>
        <source>Plain grey at 1 / 2^overbright.</source>
        <translation>Ровный серый яркостью 1 / 2^overbright.</translation>
    </message>
    <message>
        <source>The file, from the game&apos;s root.</source>
        <translation>Файл относительно корня игры.</translation>
    </message>
    <message>
        <source>Where the pixels come from.</source>
        <translation>Откуда берутся пиксели.</translation>
    </message>
    <message>
        <source>One image file.</source>
        <translation>Один файл изображения.</translation>
    </message>
    <message>
        <source>Image files shown one after another.</source>
        <translation>Изображения, показываемые по очереди.</translation>
    </message>
    <message>
        <source>The frames, from the game&apos;s root.</source>
        <translation>Кадры относительно корня игры.</translation>
    </message>
    <message>
        <source>Frames per second.</source>
        <translation>Кадров в секунду.</translation>
    </message>
    <message>
        <source>Whether it starts again, or holds the last frame.</source>
        <translation>Начинать заново или оставаться на последнем кадре.</translation>
    </message>
    <message>
        <source>A looping RoQ video.</source>
        <translation>Зацикленное видео RoQ.</translation>
    </message>
    <message>
        <source>The surface&apos;s baked light, or white where it has none.</source>
        <translation>Запечённый свет поверхности или белый, если его нет.</translation>
    </message>
    <message>
        <source>Plain white.</source>
        <translation>Чистый белый.</translation>
    </message>
    <message>
        <source>An image that the engine makes.</source>
        <translation>Изображение, которое создаёт движок.</translation>
    </message>
    <message>
        <source>Which of the engine&apos;s images.</source>
        <translation>Какое из изображений движка.</translation>
    </message>
    <message>
        <source>What this stage&apos;s colour is multiplied by.</source>
        <translation>На что умножается цвет этой стадии.</translation>
    </message>
    <message>
        <source>What the colour already on screen is multiplied by.</source>
        <translation>На что умножается цвет, который уже на экране.</translation>
    </message>
    <message>
        <source>How a pixel&apos;s alpha must compare with the reference to be drawn.</source>
        <translation>Как альфа пикселя должна соотноситься с порогом, чтобы он был нарисован.</translation>
    </message>
    <message>
        <source>The alpha to compare with.</source>
        <translation>Альфа, с которой идёт сравнение.</translation>
    </message>
    <message>
        <source>How a pixel&apos;s depth must compare with the stored depth to be drawn.</source>
        <translation>Как глубина пикселя должна соотноситься с записанной, чтобы он был нарисован.</translation>
    </message>
    <message>
        <source>Whether drawn pixels hide what is drawn behind them later.</source>
        <translation>Скрывают ли нарисованные пиксели то, что позже рисуется за ними.</translation>
    </message>
    <message>
        <source>What to multiply by.</source>
        <translation>На что умножать.</translation>
    </message>
    <message>
        <source>A value that changes with time.</source>
        <translation>Значение, меняющееся со временем.</translation>
    </message>
    <message>
        <source>The value that the game gives the entity.</source>
        <translation>Значение, которое игра задаёт сущности.</translation>
    </message>
    <message>
        <source>One minus the value that the game gives the entity.</source>
        <translation>Единица минус значение, которое игра задаёт сущности.</translation>
    </message>
    <message>
        <source>A fixed colour.</source>
        <translation>Постоянный цвет.</translation>
    </message>
    <message>
        <source>Red, green and blue, from 0 to 255.</source>
        <translation>Красный, зелёный и синий, от 0 до 255.</translation>
    </message>
    <message>
        <source>1 / 2^overbright, which undoes the screen&apos;s brightening.</source>
        <translation>1 / 2^overbright, что компенсирует осветление экрана.</translation>
    </message>
    <message>
        <source>A fixed colour whose brightness follows a wave.</source>
        <translation>Постоянный цвет, яркость которого следует волне.</translation>
    </message>
    <message>
        <source>A fixed alpha.</source>
        <translation>Постоянная альфа.</translation>
    </message>
    <message>
        <source>From 0 to 255.</source>
        <translation>От 0 до 255.</translation>
    </message>
    <message>
        <source>Grows with the distance from the eye.</source>
        <translation>Растёт с расстоянием от глаза.</translation>
    </message>
    <message>
        <source>The distance at which it reaches 1.</source>
        <translation>Расстояние, на котором достигается 1.</translation>
    </message>
    <message>
        <source>A highlight from a fixed light.</source>
        <translation>Блик от неподвижного источника света.</translation>
    </message>
    <message>
        <source>The light&apos;s position in the entity&apos;s space.</source>
        <translation>Положение источника света в пространстве сущности.</translation>
    </message>
    <message>
        <source>The sky&apos;s alpha, which the game sets.</source>
        <translation>Альфа неба, которую задаёт игра.</translation>
    </message>
    <message>
        <source>One minus the sky&apos;s alpha.</source>
        <translation>Единица минус альфа неба.</translation>
    </message>
    <message>
        <source>Fades by how far the normal points up.</source>
        <translation>Затухает в зависимости от того, насколько нормаль направлена вверх.</translation>
    </message>
    <message>
        <source>The value midway between the bounds.</source>
        <translation>Значение посередине между границами.</translation>
    </message>
    <message>
        <source>The lower bound of the normal&apos;s upward part.</source>
        <translation>Нижняя граница вертикальной составляющей нормали.</translation>
    </message>
    <message>
        <source>The upper bound of the normal&apos;s upward part.</source>
        <translation>Верхняя граница вертикальной составляющей нормали.</translation>
    </message>
    <message>
        <source>The value stored at each vertex.</source>
        <translation>Значение, хранимое в каждой вершине.</translation>
    </message>
    <message>
        <source>One minus the value stored at each vertex.</source>
        <translation>Единица минус значение, хранимое в каждой вершине.</translation>
    </message>
    <message>
        <source>The light that falls on a model.</source>
        <translation>Свет, падающий на модель.</translation>
    </message>
    <message>
        <source>Fully opaque.</source>
        <translation>Полностью непрозрачно.</translation>
    </message>
    <message>
        <source>1 on a lit entity, 0 on the world and in 2D.</source>
        <translation>1 на освещённой сущности, 0 на мире и в 2D.</translation>
    </message>
    <message>
        <source>The value to start from.</source>
        <translation>Исходное значение.</translation>
    </message>
    <message>
        <source>Factors that multiply the base.</source>
        <translation>Множители исходного значения.</translation>
    </message>
    <message>
        <source>The number of cells across.</source>
        <translation>Число ячеек по горизонтали.</translation>
    </message>
    <message>
        <source>The number of cells down.</source>
        <translation>Число ячеек по вертикали.</translation>
    </message>
    <message>
        <source>How the coordinates change.</source>
        <translation>Как изменяются координаты.</translation>
    </message>
    <message>
        <source>Slides the image.</source>
        <translation>Прокручивает изображение.</translation>
    </message>
    <message>
        <source>Image widths and heights per second.</source>
        <translation>Ширин и высот изображения в секунду.</translation>
    </message>
    <message>
        <source>Repeats the image more or less often.</source>
        <translation>Повторяет изображение чаще или реже.</translation>
    </message>
    <message>
        <source>What s and t are multiplied by.</source>
        <translation>Множители s и t.</translation>
    </message>
    <message>
        <source>Turns the image about its centre.</source>
        <translation>Вращает изображение вокруг центра.</translation>
    </message>
    <message>
        <source>How fast it turns.</source>
        <translation>Скорость вращения.</translation>
    </message>
    <message>
        <source>Applies a fixed matrix.</source>
        <translation>Применяет постоянную матрицу.</translation>
    </message>
    <message>
        <source>Two rows of three, applied to s, t, 1.</source>
        <translation>Две строки по три числа, применяемые к s, t, 1.</translation>
    </message>
    <message>
        <source>Grows and shrinks the image about its centre.</source>
        <translation>Растягивает и сжимает изображение относительно центра.</translation>
    </message>
    <message>
        <source>Makes the image swirl.</source>
        <translation>Завихряет изображение.</translation>
    </message>
    <message>
        <source>Slides the image at the speed that the game gives the entity.</source>
        <translation>Прокручивает изображение со скоростью, которую игра задаёт сущности.</translation>
    </message>
    <message>
        <source>Shows the cells of a sheet one after another.</source>
        <translation>Показывает ячейки атласа по очереди.</translation>
    </message>
    <message>
        <source>The cell to start with, counted from 0.</source>
        <translation>Начальная ячейка, считая с 0.</translation>
    </message>
    <message>
        <source>Shows the cell of a sheet that the entity&apos;s alpha picks.</source>
        <translation>Показывает ячейку атласа, выбранную альфой сущности.</translation>
    </message>
    <message>
        <source>The surface&apos;s own coordinates.</source>
        <translation>Собственные координаты поверхности.</translation>
    </message>
    <message>
        <source>The coordinates of the surface&apos;s lightmap.</source>
        <translation>Координаты карты освещения поверхности.</translation>
    </message>
    <message>
        <source>The vertex&apos;s position, through the matrix.</source>
        <translation>Положение вершины, преобразованное матрицей.</translation>
    </message>
    <message>
        <source>The vertex&apos;s normal, through the matrix.</source>
        <translation>Нормаль вершины, преобразованная матрицей.</translation>
    </message>
    <message>
        <source>The reflected direction to the eye, through the matrix.</source>
        <translation>Отражённое направление на глаз, преобразованное матрицей.</translation>
    </message>
    <message>
        <source>The reflected direction in world axes, shifted by the entity&apos;s place.</source>
        <translation>Отражённое направление в осях мира со сдвигом по положению сущности.</translation>
    </message>
    <message>
        <source>The reflected direction as seen from straight below.</source>
        <translation>Отражённое направление при взгляде прямо снизу.</translation>
    </message>
    <message>
        <source>How directly the light falls on a model, which makes the image a shading ramp.</source>
        <translation>Насколько прямо свет падает на модель; изображение служит градиентом затенения.</translation>
    </message>
    <message>
        <source>Two rows of four, applied to x, y, z, 1.</source>
        <translation>Две строки по четыре числа, применяемые к x, y, z, 1.</translation>
    </message>
    <message>
        <source>Changes to the coordinates, applied in order.</source>
        <translation>Изменения координат, применяемые по порядку.</translation>
    </message>
    <message>
        <source>How its colour joins the colour so far.</source>
        <translation>Как её цвет соединяется с уже полученным.</translation>
    </message>
    <message>
        <source>The image to draw.</source>
        <translation>Рисуемое изображение.</translation>
    </message>
    <message>
        <source>Where the image lies on the surface.</source>
        <translation>Как изображение лежит на поверхности.</translation>
    </message>
    <message>
        <source>Whether it may be left out to save time.</source>
        <translation>Можно ли её пропустить ради скорости.</translation>
    </message>
    <message>
        <source>Moves the colour&apos;s brightness into its alpha.</source>
        <translation>Переносит яркость цвета в альфу.</translation>
    </message>
    <message>
        <source>How the stage mixes with what is already on screen.</source>
        <translation>Как стадия смешивается с тем, что уже на экране.</translation>
    </message>
    <message>
        <source>Discards pixels by their alpha.</source>
        <translation>Отбрасывает пиксели по их альфе.</translation>
    </message>
    <message>
        <source>How the stage tests and writes depth.</source>
        <translation>Как стадия проверяет и записывает глубину.</translation>
    </message>
    <message>
        <source>The colour that multiplies the image.</source>
        <translation>Цвет, на который умножается изображение.</translation>
    </message>
    <message>
        <source>The alpha that multiplies the image&apos;s.</source>
        <translation>Альфа, на которую умножается альфа изображения.</translation>
    </message>
    <message>
        <source>Further textures of the same pass.</source>
        <translation>Дополнительные текстуры того же прохода.</translation>
    </message>
    <message>
        <source>What fades to zero as fog thickens.</source>
        <translation>Что угасает до нуля по мере сгущения тумана.</translation>
    </message>
    <message>
        <source>The line of &apos;%1&apos; is not valid TOML: %2.</source>
        <translation>Строка с «%1» — недопустимый TOML: %2.</translation>
    </message>
    <message>
        <source>This line is not valid TOML: %1.</source>
        <translation>Эта строка — недопустимый TOML: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 bytes.</source>
        <translation>Файл больше предела в %1 байт.</translation>
    </message>
    <message>
        <source>Keys or lists are nested deeper than the limit of %1.</source>
        <translation>Вложенность ключей или списков превышает предел %1.</translation>
    </message>
    <message>
        <source>The file has more values than the limit of %1.</source>
        <translation>Число значений в файле превышает предел %1.</translation>
    </message>
    <message>
        <source>A material is larger than the limit of %1 bytes.</source>
        <translation>Материал больше предела в %1 байт.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks an argument. A complete line reads &apos;%2&apos;.</source>
        <translation>У «%1» не хватает аргумента. Полная строка выглядит так: «%2».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a plain number.</source>
        <translation>«%1» — не обычное число.</translation>
    </message>
    <message>
        <source>The game reads it as %1.</source>
        <translation>Игра читает это как %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not previewed or converted.</source>
        <translation>«%1» не отображается и не преобразуется.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;.</source>
        <translation>«%1» не является значением «%2».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a value of &apos;%2&apos; only in %3.</source>
        <translation>«%1» является значением «%2» только в %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs three numbers in parentheses, all set apart by spaces: ( 1 1 1 ).</source>
        <translation>Для «%1» нужны три числа в скобках, всё через пробелы: ( 1 1 1 ).</translation>
    </message>
    <message>
        <source>The game reads ( %1 %2 %3 ).</source>
        <translation>Игра читает ( %1 %2 %3 ).</translation>
    </message>
    <message>
        <source>The game uses 0 for what is missing.</source>
        <translation>Вместо недостающего игра берёт 0.</translation>
    </message>
    <message>
        <source>The game uses &apos;sin&apos;.</source>
        <translation>Игра использует «sin».</translation>
    </message>
    <message>
        <source>The game ignores it.</source>
        <translation>Игра это игнорирует.</translation>
    </message>
    <message>
        <source>The game rejects this material.</source>
        <translation>Игра отвергает этот материал.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not start a comment: only &apos;//&apos; does.</source>
        <translation>«%1» не начинает комментарий: это делает только «//».</translation>
    </message>
    <message>
        <source>A name cannot hold a space or a letter outside ASCII, so &apos;%1&apos; is a second word.</source>
        <translation>В имени не может быть пробелов и букв вне ASCII, поэтому «%1» — второе слово.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands outside any material.</source>
        <translation>«%1» стоит вне материалов.</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>Сделать комментарием</translation>
    </message>
    <message>
        <source>Insert &apos;%1&apos;</source>
        <translation>Вставить «%1»</translation>
    </message>
    <message>
        <source>The &apos;{&apos; after &apos;%1&apos; is missing.</source>
        <translation>После «%1» не хватает «{».</translation>
    </message>
    <message>
        <source>The &apos;{&apos; that opens this stage is missing.</source>
        <translation>Не хватает «{», открывающей эту стадию.</translation>
    </message>
    <message>
        <source>The &apos;}&apos; that closes this stage is missing.</source>
        <translation>Не хватает «}», закрывающей эту стадию.</translation>
    </message>
    <message>
        <source>The &apos;}&apos; that closes &apos;%1&apos; is missing.</source>
        <translation>Не хватает «}», закрывающей «%1».</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; has no partner.</source>
        <translation>У этой «%1» нет пары.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>This comment touches &apos;%1&apos;, so the game does not see it as a comment.</source>
        <translation>Этот комментарий примыкает к «%1», поэтому игра не считает его комментарием.</translation>
    </message>
    <message>
        <source>Insert a space</source>
        <translation>Вставить пробел</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Этот комментарий не закрыт.</translation>
    </message>
    <message>
        <source>Close it at the end of this line</source>
        <translation>Закрыть в конце этой строки</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>Эта кавычка не закрыта в своей строке.</translation>
    </message>
    <message>
        <source>The game stops reading scripts at an empty name.</source>
        <translation>На пустом имени игра прекращает читать скрипты.</translation>
    </message>
    <message>
        <source>The game skips this file: 1 material.</source>
        <translation>Игра пропускает этот файл: 1 материал.</translation>
    </message>
    <message>
        <source>The game skips this file: %1 materials.</source>
        <translation>Игра пропускает этот файл; материалов в нём: %1.</translation>
    </message>
    <message>
        <source>The game loses what follows, in this file and in other scripts.</source>
        <translation>Игра теряет всё последующее, и в этом файле, и в других скриптах.</translation>
    </message>
    <message>
        <source>Put spaces around the brace</source>
        <translation>Окружить скобку пробелами</translation>
    </message>
    <message>
        <source>The game reads &apos;%1&apos; as one word: a brace needs space around it.</source>
        <translation>Игра читает «%1» как одно слово: вокруг скобки нужны пробелы.</translation>
    </message>
    <message>
        <source>The game stops reading at this NUL byte. Is the file binary, or saved as UTF-16?</source>
        <translation>На этом байте NUL игра прекращает чтение. Может быть, файл двоичный или сохранён в UTF-16?</translation>
    </message>
    <message>
        <source>The game finds no matching braces after &apos;%1&apos;.</source>
        <translation>После «%1» игра не находит парных скобок.</translation>
    </message>
    <message>
        <source>The game ends with an error when this material comes into view.</source>
        <translation>Игра завершается с ошибкой, как только этот материал попадает в кадр.</translation>
    </message>
    <message>
        <source>This wave has no shape. A complete one reads &apos;sin 0.5 0.5 0 1&apos;.</source>
        <translation>У этой волны нет формы. Полная запись: «sin 0.5 0.5 0 1».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; works only in &apos;rgbGen wave&apos;; use &apos;sin&apos; or &apos;triangle&apos; here.</source>
        <translation>«%1» работает только в «rgbGen wave»; здесь используйте «sin» или «triangle».</translation>
    </message>
    <message>
        <source>&apos;blendFunc&apos; needs two factors, or one of &apos;add&apos;, &apos;filter&apos; and &apos;blend&apos;.</source>
        <translation>Для «blendFunc» нужны два множителя или одно из слов «add», «filter» и «blend».</translation>
    </message>
    <message>
        <source>This stage has no image.</source>
        <translation>У этой стадии нет изображения.</translation>
    </message>
    <message>
        <source>Without an image, the game draws neither this stage nor any after it.</source>
        <translation>Без изображения игра не рисует ни эту стадию, ни следующие.</translation>
    </message>
    <message>
        <source>This deform does nothing.</source>
        <translation>Эта деформация ничего не делает.</translation>
    </message>
    <message>
        <source>A wavelength cannot be 0.</source>
        <translation>Длина волны не может быть равна 0.</translation>
    </message>
    <message>
        <source>The game ignores this line.</source>
        <translation>Игра игнорирует эту строку.</translation>
    </message>
    <message>
        <source>A material can have only %1 deforms.</source>
        <translation>Деформаций у материала может быть не больше %1.</translation>
    </message>
    <message>
        <source>The condition counts as false.</source>
        <translation>Условие считается ложным.</translation>
    </message>
    <message>
        <source>Conditions can be nested only %1 deep.</source>
        <translation>Глубина вложенности условий — не больше %1.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; belongs to no &apos;if&apos;.</source>
        <translation>Этот «%1» не относится ни к одному «if».</translation>
    </message>
    <message>
        <source>A stage can have only one &apos;nextBundle&apos;.</source>
        <translation>В стадии может быть только один «nextBundle».</translation>
    </message>
    <message>
        <source>A constant lies between 0 and 1.</source>
        <translation>Константа лежит между 0 и 1.</translation>
    </message>
    <message>
        <source>Accepted for other games&apos; sake, and ignored.</source>
        <translation>Принимается ради совместимости с другими играми и игнорируется.</translation>
    </message>
    <message>
        <source>A GLSL program for the stage.</source>
        <translation>Программа GLSL для стадии.</translation>
    </message>
    <message>
        <source>A further image for the stage&apos;s GLSL program.</source>
        <translation>Дополнительное изображение для программы GLSL этой стадии.</translation>
    </message>
    <message>
        <source>How sharp the highlight is.</source>
        <translation>Резкость блика.</translation>
    </message>
    <message>
        <source>How the surface takes part in real-time lighting.</source>
        <translation>Как поверхность участвует в освещении реального времени.</translation>
    </message>
    <message>
        <source>Drops or keeps this definition, depending on a console variable.</source>
        <translation>Отбрасывает или оставляет это определение в зависимости от консольной переменной.</translation>
    </message>
    <message>
        <source>An image for the engine&apos;s lighting model.</source>
        <translation>Изображение для модели освещения движка.</translation>
    </message>
    <message>
        <source>An image for one of the engine&apos;s special stages.</source>
        <translation>Изображение для одной из особых стадий движка.</translation>
    </message>
    <message>
        <source>How the images are loaded and sampled.</source>
        <translation>Как изображения загружаются и фильтруются.</translation>
    </message>
    <message>
        <source>Colour or drawing state in the style of Doom 3.</source>
        <translation>Цвет или состояние отрисовки в стиле Doom 3.</translation>
    </message>
    <message>
        <source>Moves the image, by expressions in the style of Doom 3.</source>
        <translation>Двигает изображение выражениями в стиле Doom 3.</translation>
    </message>
    <message>
        <source>A setting of the engine&apos;s lighting model.</source>
        <translation>Настройка модели освещения движка.</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>условие</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on или off</translation>
    </message>
    <message>
        <source>distance or density</source>
        <translation>расстояние или плотность</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>масштаб</translation>
    </message>
    <message>
        <source>near</source>
        <translation>вблизи</translation>
    </message>
    <message>
        <source>far</source>
        <translation>вдали</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>альфа</translation>
    </message>
    <message>
        <source>Keeps the pixels whose alpha compares so with the number.</source>
        <translation>Оставляет пиксели, альфа которых так соотносится с числом.</translation>
    </message>
    <message>
        <source>test</source>
        <translation>тест</translation>
    </message>
    <message>
        <source>Switches the depth test off.</source>
        <translation>Отключает тест глубины.</translation>
    </message>
    <message>
        <source>type</source>
        <translation>тип</translation>
    </message>
    <message>
        <source>Moves the brightness into the alpha and brings the colour to full strength.</source>
        <translation>Переносит яркость в альфу и доводит цвет до полной силы.</translation>
    </message>
    <message>
        <source>Makes the alpha 1.</source>
        <translation>Делает альфу равной 1.</translation>
    </message>
    <message>
        <source>Accepted, but nothing draws it.</source>
        <translation>Принимается, но никак не рисуется.</translation>
    </message>
    <message>
        <source>Recolours the vertices: a colour and a mode.</source>
        <translation>Перекрашивает вершины: цвет и режим.</translation>
    </message>
    <message>
        <source>An ordinary colour stage.</source>
        <translation>Обычная цветовая стадия.</translation>
    </message>
    <message>
        <source>The normal map of a colour stage.</source>
        <translation>Карта нормалей цветовой стадии.</translation>
    </message>
    <message>
        <source>A normal map with the height in its alpha.</source>
        <translation>Карта нормалей с высотой в альфе.</translation>
    </message>
    <message>
        <source>The colour of the highlight, with the gloss in its alpha.</source>
        <translation>Цвет блика, с глянцем в альфе.</translation>
    </message>
    <message>
        <source>How a light of the second renderer fades.</source>
        <translation>Как затухает свет второго рендерера.</translation>
    </message>
    <message>
        <source>Keeps what follows, up to else or endif, only if the condition holds when the material is compiled.</source>
        <translation>Оставляет всё до else или endif, только если условие выполняется при компиляции материала.</translation>
    </message>
    <message>
        <source>Keeps what follows only if the condition of its if does not hold.</source>
        <translation>Оставляет последующее, только если условие его if не выполняется.</translation>
    </message>
    <message>
        <source>Ends an if.</source>
        <translation>Завершает if.</translation>
    </message>
    <message>
        <source>The image, tcGen and tcMod lines after it describe a second texture of this stage.</source>
        <translation>Следующие строки изображения, tcGen и tcMod описывают вторую текстуру этой стадии.</translation>
    </message>
    <message>
        <source>Cuts out the pixels whose alpha fails a comparison.</source>
        <translation>Вырезает пиксели, альфа которых не проходит сравнение.</translation>
    </message>
    <message>
        <source>Draws the stage over everything, whatever its depth.</source>
        <translation>Рисует стадию поверх всего, независимо от глубины.</translation>
    </message>
    <message>
        <source>Stops the stage&apos;s images from repeating.</source>
        <translation>Отключает повторение изображений стадии.</translation>
    </message>
    <message>
        <source>As animMap, with images that do not repeat.</source>
        <translation>Как animMap, но изображения не повторяются.</translation>
    </message>
    <message>
        <source>As animMap: this engine does not clamp the frames.</source>
        <translation>Как animMap: этот движок всё равно повторяет кадры по поверхности.</translation>
    </message>
    <message>
        <source>Plays images once and holds the last.</source>
        <translation>Проигрывает изображения один раз и остаётся на последнем.</translation>
    </message>
    <message>
        <source>As map, on a 32-bit display or with texture compression off, which is what Lacquer shows.</source>
        <translation>Как map при 32-битном экране или без сжатия текстур; именно это показывает Lacquer.</translation>
    </message>
    <message>
        <source>As map, but only on a 16-bit display or with texture compression on.</source>
        <translation>Как map, но только при 16-битном экране или со сжатием текстур.</translation>
    </message>
    <message>
        <source>As animMap, with texture compression off, which is what Lacquer shows.</source>
        <translation>Как animMap без сжатия текстур; именно это показывает Lacquer.</translation>
    </message>
    <message>
        <source>As animMap, but only with texture compression on.</source>
        <translation>Как animMap, но только со сжатием текстур.</translation>
    </message>
    <message>
        <source>Uses an image file as the surface&apos;s lightmap.</source>
        <translation>Использует файл изображения как карту освещения поверхности.</translation>
    </message>
    <message>
        <source>With on, this stage is fogged although the material says noFog.</source>
        <translation>При on эта стадия покрывается туманом, хотя в материале указано noFog.</translation>
    </message>
    <message>
        <source>Keeps this stage&apos;s images at full size and without mipmaps.</source>
        <translation>Оставляет изображения этой стадии в полном размере и без мип-уровней.</translation>
    </message>
    <message>
        <source>Keeps this stage&apos;s images at full size.</source>
        <translation>Оставляет изображения этой стадии в полном размере.</translation>
    </message>
    <message>
        <source>Uses the texture quality that is set for characters.</source>
        <translation>Использует качество текстур, заданное для персонажей.</translation>
    </message>
    <message>
        <source>The stage also feeds the blurred glow over the picture.</source>
        <translation>Стадия также даёт размытое свечение поверх картинки.</translation>
    </message>
    <message>
        <source>Any other word that starts so means implicitMap.</source>
        <translation>Любое другое слово с таким началом означает implicitMap.</translation>
    </message>
    <message>
        <source>As implicitMap, for a two-sided cut-out.</source>
        <translation>Как implicitMap, для двусторонней поверхности с вырезами.</translation>
    </message>
    <message>
        <source>As implicitMap, for a two-sided translucent surface.</source>
        <translation>Как implicitMap, для двусторонней полупрозрачной поверхности.</translation>
    </message>
    <message>
        <source>Keeps fog off the material.</source>
        <translation>Отключает туман на материале.</translation>
    </message>
    <message>
        <source>Keeps all stages under vertex lighting.</source>
        <translation>Сохраняет все стадии при вершинном освещении.</translation>
    </message>
    <message>
        <source>Chooses how a sprite with this material is turned.</source>
        <translation>Выбирает, как повёрнут спрайт с этим материалом.</translation>
    </message>
    <message>
        <source>Multiplies the radius of a sprite with this material.</source>
        <translation>Умножает радиус спрайта с этим материалом.</translation>
    </message>
    <message>
        <source>Parallel light from a sky. The game also takes its direction to light models.</source>
        <translation>Параллельный свет от неба. Игра также берёт его направление для освещения моделей.</translation>
    </message>
    <message>
        <source>Fog over the whole level: linear up to a distance above 1, otherwise of that density.</source>
        <translation>Туман на всём уровне: линейный до расстояния, если число больше 1, иначе такой плотности.</translation>
    </message>
    <message>
        <source>Fog on the sky.</source>
        <translation>Туман на небе.</translation>
    </message>
    <message>
        <source>Fog under water.</source>
        <translation>Туман под водой.</translation>
    </message>
    <message>
        <source>The fog that is seen from inside this material&apos;s volume.</source>
        <translation>Туман, видимый изнутри объёма этого материала.</translation>
    </message>
    <message>
        <source>The material of the sun&apos;s disc.</source>
        <translation>Материал солнечного диска.</translation>
    </message>
    <message>
        <source>Scales the ambient light on all models of the level.</source>
        <translation>Масштабирует рассеянный свет на всех моделях уровня.</translation>
    </message>
    <message>
        <source>Scales the directed light on all models of the level.</source>
        <translation>Масштабирует направленный свет на всех моделях уровня.</translation>
    </message>
    <message>
        <source>Fades foliage out between two distances.</source>
        <translation>Плавно скрывает растительность между двумя расстояниями.</translation>
    </message>
    <message>
        <source>Allows the images to be compressed.</source>
        <translation>Разрешает сжимать изображения.</translation>
    </message>
    <message>
        <source>Keeps the images uncompressed.</source>
        <translation>Оставляет изображения несжатыми.</translation>
    </message>
    <message>
        <source>Another material to use where the player has switched aliases on.</source>
        <translation>Другой материал на случай, если игрок включил псевдонимы.</translation>
    </message>
    <message>
        <source>The kind of surface, for footsteps and impacts.</source>
        <translation>Вид поверхности для шагов и попаданий.</translation>
    </message>
    <message>
        <source>Says what the stage&apos;s image is for.</source>
        <translation>Указывает назначение изображения стадии.</translation>
    </message>
    <message>
        <source>Changes the vertex colours after rgbGen.</source>
        <translation>Изменяет цвета вершин после rgbGen.</translation>
    </message>
    <message>
        <source>Biases the choice of mipmap.</source>
        <translation>Смещает выбор мип-уровня.</translation>
    </message>
    <message>
        <source>The strength of the normal map; a negative number flips an axis.</source>
        <translation>Сила карты нормалей; отрицательное число обращает ось.</translation>
    </message>
    <message>
        <source>The depth of the height map.</source>
        <translation>Глубина карты высот.</translation>
    </message>
    <message>
        <source>The strength of the highlight.</source>
        <translation>Сила блика.</translation>
    </message>
    <message>
        <source>The strength or colour of the highlight, and its gloss.</source>
        <translation>Сила или цвет блика и его глянец.</translation>
    </message>
    <message>
        <source>As q3map_sun, with shadows that Lacquer does not draw.</source>
        <translation>Как q3map_sun, с тенями, которые Lacquer не рисует.</translation>
    </message>
    <message>
        <source>The level&apos;s tone mapping and exposure limits.</source>
        <translation>Тональная компрессия и пределы экспозиции уровня.</translation>
    </message>
    <message>
        <source>A tinted reflection in the surface&apos;s plane.</source>
        <translation>Окрашенное отражение в плоскости поверхности.</translation>
    </message>
    <message>
        <source>A tinted refraction.</source>
        <translation>Окрашенное преломление.</translation>
    </message>
    <message>
        <source>Reflection and refraction, mixed by the angle of view.</source>
        <translation>Отражение и преломление, смешанные по углу обзора.</translation>
    </message>
    <message>
        <source>Scrolls the water&apos;s normal map.</source>
        <translation>Прокручивает карту нормалей воды.</translation>
    </message>
    <message>
        <source>Shows a camera&apos;s view.</source>
        <translation>Показывает вид камеры.</translation>
    </message>
    <message>
        <source>A reflection from a cube map.</source>
        <translation>Отражение из кубической карты.</translation>
    </message>
    <message>
        <source>Parallax from the height map: mode, scale and bias.</source>
        <translation>Параллакс по карте высот: режим, масштаб и смещение.</translation>
    </message>
    <message>
        <source>Things collide with the surface&apos;s triangles.</source>
        <translation>Объекты сталкиваются с треугольниками поверхности.</translation>
    </message>
    <message>
        <source>As polygonOffset, with a factor and units.</source>
        <translation>Как polygonOffset, с множителем и единицами.</translation>
    </message>
    <message>
        <source>The group in which a transparent surface is sorted: sky, distance or hud.</source>
        <translation>Группа сортировки прозрачной поверхности: sky, distance или hud.</translation>
    </message>
    <message>
        <source>A sky box.</source>
        <translation>Скайбокс.</translation>
    </message>
    <message>
        <source>Fades the stage where it meets other surfaces, over that distance.</source>
        <translation>Плавно скрывает стадию на этом расстоянии от других поверхностей.</translation>
    </message>
    <message>
        <source>Uses another material while the game reports that state.</source>
        <translation>Использует другой материал, пока игра сообщает это состояние.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; works only after &apos;map&apos;; here it is a file name.</source>
        <translation>«%1» работает только после «map»; здесь это имя файла.</translation>
    </message>
    <message>
        <source>This material has already loaded &apos;%1&apos; with other clamp or mipmap settings.</source>
        <translation>Этот материал уже загрузил «%1» с другими настройками повторения или мип-уровней.</translation>
    </message>
    <message>
        <source>The game keeps the settings of the first use.</source>
        <translation>Игра сохраняет настройки первого использования.</translation>
    </message>
    <message>
        <source>A stage holds one image, so this line replaces &apos;%1&apos; above it.</source>
        <translation>В стадии одно изображение, поэтому эта строка заменяет «%1» выше.</translation>
    </message>
    <message>
        <source>The image is drawn with lightmap coordinates and no light. Put &apos;$lightmap&apos; in a stage of its own, with &apos;blendFunc filter&apos;, and with &apos;depthFunc equal&apos; over a cut-out.</source>
        <translation>Изображение рисуется с координатами карты освещения и без света. Поместите «$lightmap» в отдельную стадию с «blendFunc filter», а поверх вырезов — и с «depthFunc equal».</translation>
    </message>
    <message>
        <source>Give each image a stage of its own.</source>
        <translation>Дайте каждому изображению свою стадию.</translation>
    </message>
    <message>
        <source>The frames per second come first, so &apos;%1&apos; is read as a rate of 0.</source>
        <translation>Сначала идёт число кадров в секунду, поэтому «%1» читается как частота 0.</translation>
    </message>
    <message>
        <source>The animation stands still.</source>
        <translation>Анимация стоит на месте.</translation>
    </message>
    <message>
        <source>Insert a rate</source>
        <translation>Вставить частоту</translation>
    </message>
    <message>
        <source>&apos;%1&apos; swallows the &apos;%2&apos; on its line.</source>
        <translation>«%1» поглощает «%2» в своей строке.</translation>
    </message>
    <message>
        <source>An animation can have only %1 frames.</source>
        <translation>Кадров в анимации может быть не больше %1.</translation>
    </message>
    <message>
        <source>The game drops the rest.</source>
        <translation>Остальное игра отбрасывает.</translation>
    </message>
    <message>
        <source>An image&apos;s name can have only %1 bytes, with its extension.</source>
        <translation>Имя изображения с расширением — не больше %1 байт.</translation>
    </message>
    <message>
        <source>The video &apos;%1&apos; does not exist.</source>
        <translation>Видео «%1» не существует.</translation>
    </message>
    <message>
        <source>The game draws no box at all.</source>
        <translation>Игра вовсе не рисует скайбокс.</translation>
    </message>
    <message>
        <source>The game draws its dark grid there.</source>
        <translation>Игра рисует там тёмную сетку.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs six numbers: red, green, blue, intensity, azimuth and elevation.</source>
        <translation>Для «%1» нужно шесть чисел: красный, зелёный, синий, яркость, азимут и высота.</translation>
    </message>
    <message>
        <source>The game reads on, and loses the next line.</source>
        <translation>Игра читает дальше и теряет следующую строку.</translation>
    </message>
    <message>
        <source>The game does not know &apos;cull front&apos; and prints a warning. Drawing only the front is its default.</source>
        <translation>Игра не знает «cull front» и выводит предупреждение. По умолчанию и так рисуется только лицевая сторона.</translation>
    </message>
    <message>
        <source>A sort lies between 1 and 16.</source>
        <translation>Значение сортировки лежит между 1 и 16.</translation>
    </message>
    <message>
        <source>The game picks the sort itself.</source>
        <translation>Игра выбирает сортировку сама.</translation>
    </message>
    <message>
        <source>&apos;skyParms&apos; needs three arguments: outer box, cloud height and inner box.</source>
        <translation>Для «skyParms» нужны три аргумента: внешний скайбокс, высота облаков и внутренний скайбокс.</translation>
    </message>
    <message>
        <source>The game does not make this a sky.</source>
        <translation>Игра не делает это небом.</translation>
    </message>
    <message>
        <source>Fill in what is missing</source>
        <translation>Дописать недостающее</translation>
    </message>
    <message>
        <source>The fog is opaque after one unit.</source>
        <translation>Туман непрозрачен уже через одну единицу.</translation>
    </message>
    <message>
        <source>Draws both sides.</source>
        <translation>Рисует обе стороны.</translation>
    </message>
    <message>
        <source>Draws only the reverse side.</source>
        <translation>Рисует только обратную сторону.</translation>
    </message>
    <message>
        <source>Draws only the front, which is the default.</source>
        <translation>Рисует только лицевую сторону, как и по умолчанию.</translation>
    </message>
    <message>
        <source>sides</source>
        <translation>стороны</translation>
    </message>
    <message>
        <source>Before ordinary transparent surfaces.</source>
        <translation>Перед обычными прозрачными поверхностями.</translation>
    </message>
    <message>
        <source>After ordinary transparent surfaces.</source>
        <translation>После обычных прозрачных поверхностей.</translation>
    </message>
    <message>
        <source>After everything else.</source>
        <translation>После всего остального.</translation>
    </message>
    <message>
        <source>One of five layers between banners and fog.</source>
        <translation>Один из пяти слоёв между знамёнами и туманом.</translation>
    </message>
    <message>
        <source>Mirrors and portals, before everything else.</source>
        <translation>Зеркала и порталы, раньше всего остального.</translation>
    </message>
    <message>
        <source>With the sky.</source>
        <translation>Вместе с небом.</translation>
    </message>
    <message>
        <source>With solid surfaces.</source>
        <translation>Вместе со сплошными поверхностями.</translation>
    </message>
    <message>
        <source>With marks on solid surfaces.</source>
        <translation>Вместе со следами на сплошных поверхностях.</translation>
    </message>
    <message>
        <source>With grates and fences.</source>
        <translation>Вместе с решётками и заборами.</translation>
    </message>
    <message>
        <source>After grates, before fog.</source>
        <translation>После решёток, перед туманом.</translation>
    </message>
    <message>
        <source>order</source>
        <translation>порядок</translation>
    </message>
    <message>
        <source>wavelength</source>
        <translation>длина волны</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>амплитуда</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>частота</translation>
    </message>
    <message>
        <source>width</source>
        <translation>ширина</translation>
    </message>
    <message>
        <source>height</source>
        <translation>высота</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>скорость</translation>
    </message>
    <message>
        <source>Moves each vertex along its normal, in a ripple of that wavelength.</source>
        <translation>Двигает каждую вершину вдоль нормали рябью с этой длиной волны.</translation>
    </message>
    <message>
        <source>Moves the whole surface back and forth along a direction.</source>
        <translation>Двигает всю поверхность вперёд и назад вдоль направления.</translation>
    </message>
    <message>
        <source>Wobbles the normals, and with them reflections and lighting.</source>
        <translation>Колеблет нормали, а с ними отражения и освещение.</translation>
    </message>
    <message>
        <source>Sends a swelling along the s coordinate, as through a hose.</source>
        <translation>Гонит вздутие вдоль координаты s, как по шлангу.</translation>
    </message>
    <message>
        <source>Turns each quad into a square that faces the viewer.</source>
        <translation>Превращает каждый четырёхугольник в квадрат, обращённый к зрителю.</translation>
    </message>
    <message>
        <source>Flattens a model onto the ground, as its shadow.</source>
        <translation>Сплющивает модель на землю как её тень.</translation>
    </message>
    <message>
        <source>Replaces the surface by one of the game&apos;s eight lines of text, text0 to text7.</source>
        <translation>Заменяет поверхность одной из восьми строк текста игры, от text0 до text7.</translation>
    </message>
    <message>
        <source>Turns and grows a sprite.</source>
        <translation>Поворачивает и увеличивает спрайт.</translation>
    </message>
    <message>
        <source>outer box</source>
        <translation>внешний скайбокс</translation>
    </message>
    <message>
        <source>cloud height</source>
        <translation>высота облаков</translation>
    </message>
    <message>
        <source>inner box</source>
        <translation>внутренний скайбокс</translation>
    </message>
    <message>
        <source>opaque distance</source>
        <translation>дальность видимости</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>секунды</translation>
    </message>
    <message>
        <source>A flag for this game&apos;s own code.</source>
        <translation>Флаг для собственного кода этой игры.</translation>
    </message>
    <message>
        <source>A liquid to swim in.</source>
        <translation>Жидкость, в которой можно плавать.</translation>
    </message>
    <message>
        <source>A liquid that hurts.</source>
        <translation>Жидкость, наносящая урон.</translation>
    </message>
    <message>
        <source>A liquid that burns.</source>
        <translation>Обжигающая жидкость.</translation>
    </message>
    <message>
        <source>The brush is a fog volume. Goes with fogParms.</source>
        <translation>Браш — объём тумана. Используется с fogParms.</translation>
    </message>
    <message>
        <source>Nothing collides with it.</source>
        <translation>С ним ничто не сталкивается.</translation>
    </message>
    <message>
        <source>Blocks players only.</source>
        <translation>Не пропускает только игроков.</translation>
    </message>
    <message>
        <source>Blocks monsters only.</source>
        <translation>Не пропускает только монстров.</translation>
    </message>
    <message>
        <source>Blocks bots only.</source>
        <translation>Не пропускает только ботов.</translation>
    </message>
    <message>
        <source>Bots keep out.</source>
        <translation>Боты сюда не заходят.</translation>
    </message>
    <message>
        <source>Divides the areas that bots plan with.</source>
        <translation>Разделяет области, по которым боты строят маршруты.</translation>
    </message>
    <message>
        <source>Inside a door, hides what lies behind while it is shut.</source>
        <translation>Внутри двери скрывает то, что за ней, пока она закрыта.</translation>
    </message>
    <message>
        <source>Blocks visibility.</source>
        <translation>Перекрывает видимость.</translation>
    </message>
    <message>
        <source>Forces a split of the level&apos;s tree.</source>
        <translation>Принудительно разбивает дерево уровня.</translation>
    </message>
    <message>
        <source>The face is dropped.</source>
        <translation>Грань отбрасывается.</translation>
    </message>
    <message>
        <source>Does not split the level&apos;s tree.</source>
        <translation>Не разбивает дерево уровня.</translation>
    </message>
    <message>
        <source>Splits the level&apos;s tree.</source>
        <translation>Разбивает дерево уровня.</translation>
    </message>
    <message>
        <source>Marks the pivot of a moving brush.</source>
        <translation>Отмечает центр вращения подвижного браша.</translation>
    </message>
    <message>
        <source>The brush is a trigger.</source>
        <translation>Браш — триггер.</translation>
    </message>
    <message>
        <source>Items and bodies vanish here.</source>
        <translation>Предметы и тела здесь исчезают.</translation>
    </message>
    <message>
        <source>Has no visible surface.</source>
        <translation>Не имеет видимой поверхности.</translation>
    </message>
    <message>
        <source>Lets sun and sky light in. Goes with skyParms.</source>
        <translation>Пропускает свет солнца и неба. Используется со skyParms.</translation>
    </message>
    <message>
        <source>Does not block visibility.</source>
        <translation>Не перекрывает видимость.</translation>
    </message>
    <message>
        <source>The image&apos;s alpha shapes its shadow.</source>
        <translation>Альфа изображения задаёт форму его тени.</translation>
    </message>
    <message>
        <source>The image tints the light that passes through.</source>
        <translation>Изображение окрашивает проходящий свет.</translation>
    </message>
    <message>
        <source>Gets no lightmap.</source>
        <translation>Не получает карту освещения.</translation>
    </message>
    <message>
        <source>Is lit at its vertices.</source>
        <translation>Освещается по вершинам.</translation>
    </message>
    <message>
        <source>Takes no dynamic lights.</source>
        <translation>Не принимает динамический свет.</translation>
    </message>
    <message>
        <source>Bounds the light grid.</source>
        <translation>Ограничивает сетку освещения.</translation>
    </message>
    <message>
        <source>Missiles vanish on it.</source>
        <translation>Снаряды на ней исчезают.</translation>
    </message>
    <message>
        <source>Takes no impact marks.</source>
        <translation>Не получает следов попаданий.</translation>
    </message>
    <message>
        <source>Has no friction.</source>
        <translation>Не имеет трения.</translation>
    </message>
    <message>
        <source>Falling on it does not hurt.</source>
        <translation>Падение на неё не наносит урона.</translation>
    </message>
    <message>
        <source>Footsteps sound of metal.</source>
        <translation>Шаги звучат как по металлу.</translation>
    </message>
    <message>
        <source>Footsteps are silent.</source>
        <translation>Шаги беззвучны.</translation>
    </message>
    <message>
        <source>Impacts sound of flesh.</source>
        <translation>Попадания звучат как по плоти.</translation>
    </message>
    <message>
        <source>Landing raises dust.</source>
        <translation>Приземление поднимает пыль.</translation>
    </message>
    <message>
        <source>Can be climbed, in games that have ladders.</source>
        <translation>По ней можно лазить в играх с лестницами.</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>флаг</translation>
    </message>
    <message>
        <source>Sets a flag that the map compiler stores in the level. Only fog, sky and nodlight also change the drawing.</source>
        <translation>Задаёт флаг, который компилятор карт сохраняет в уровне. На отрисовку влияют только fog, sky и nodlight.</translation>
    </message>
    <message>
        <source>Chooses which sides of a surface are drawn. Without it, only the front is.</source>
        <translation>Выбирает, какие стороны поверхности рисуются. Без него — только лицевая.</translation>
    </message>
    <message>
        <source>Sets the place in the draw order, by name or number. Lower is drawn first.</source>
        <translation>Задаёт место в порядке отрисовки именем или числом. Меньшие значения рисуются раньше.</translation>
    </message>
    <message>
        <source>Makes a mirror or a camera portal. The level needs a misc_portal_surface beside it.</source>
        <translation>Создаёт зеркало или портал с камерой. Рядом на уровне нужен misc_portal_surface.</translation>
    </message>
    <message>
        <source>Pulls the surface slightly towards the viewer, so that a decal does not flicker on its wall.</source>
        <translation>Слегка сдвигает поверхность к зрителю, чтобы декаль не мерцала на стене.</translation>
    </message>
    <message>
        <source>Keeps the images named after it at full size, whatever the player&apos;s texture quality.</source>
        <translation>Оставляет названные после него изображения в полном размере при любом качестве текстур.</translation>
    </message>
    <message>
        <source>Keeps the images named after it at full size and without mipmaps.</source>
        <translation>Оставляет названные после него изображения в полном размере и без мип-уровней.</translation>
    </message>
    <message>
        <source>Lets surfaces of different entities be drawn together, as for smoke puffs.</source>
        <translation>Позволяет рисовать вместе поверхности разных сущностей, например клубы дыма.</translation>
    </message>
    <message>
        <source>Stops the material&apos;s clock after that many seconds.</source>
        <translation>Останавливает часы материала через столько секунд.</translation>
    </message>
    <message>
        <source>Moves the vertices of the surface. Up to three apply, in order.</source>
        <translation>Двигает вершины поверхности. Действуют до трёх, по порядку.</translation>
    </message>
    <message>
        <source>Makes a sky from a box of six images, with the stages as clouds. Write - for no box.</source>
        <translation>Создаёт небо из скайбокса в шесть изображений, со стадиями в роли облаков. Без скайбокса пишите -.</translation>
    </message>
    <message>
        <source>Gives a fog volume its colour and the distance at which it is opaque.</source>
        <translation>Задаёт объёму тумана цвет и расстояние, на котором он непрозрачен.</translation>
    </message>
    <message>
        <source>The game uses GL_ONE.</source>
        <translation>Игра использует GL_ONE.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the first factor, only the second.</source>
        <translation>«%1» не может быть первым множителем, только вторым.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the second factor, only the first.</source>
        <translation>«%1» не может быть вторым множителем, только первым.</translation>
    </message>
    <message>
        <source>The game wraps %1 around to %2 of 255.</source>
        <translation>В игре %1 переполняется и становится %2 из 255.</translation>
    </message>
    <message>
        <source>The game uses 0, which is fully transparent.</source>
        <translation>Игра берёт 0, то есть полную прозрачность.</translation>
    </message>
    <message>
        <source>The game uses a range of 256.</source>
        <translation>Игра берёт дальность 256.</translation>
    </message>
    <message>
        <source>The second factor stays as it was.</source>
        <translation>Второй множитель остаётся прежним.</translation>
    </message>
    <message>
        <source>The game uses GL_ONE, which makes this stage opaque.</source>
        <translation>Игра использует GL_ONE, и стадия становится непрозрачной.</translation>
    </message>
    <message>
        <source>The game cuts nothing out.</source>
        <translation>Игра ничего не вырезает.</translation>
    </message>
    <message>
        <source>Runs straight between -1 and 1.</source>
        <translation>Линейно идёт между -1 и 1.</translation>
    </message>
    <message>
        <source>Jumps between 1 and -1.</source>
        <translation>Скачет между 1 и -1.</translation>
    </message>
    <message>
        <source>Wanders at random. In Quake 3 it works only in rgbGen, and ends the game anywhere else.</source>
        <translation>Случайно блуждает. В Quake 3 работает только в rgbGen, а в других местах завершает игру.</translation>
    </message>
    <message>
        <source>Jumps between 0 and 1 at random.</source>
        <translation>Случайно скачет между 0 и 1.</translation>
    </message>
    <message>
        <source>video</source>
        <translation>видео</translation>
    </message>
    <message>
        <source>Keeps the colour as it is.</source>
        <translation>Оставляет цвет как есть.</translation>
    </message>
    <message>
        <source>Drops the colour.</source>
        <translation>Отбрасывает цвет.</translation>
    </message>
    <message>
        <source>Multiplies by this stage&apos;s alpha.</source>
        <translation>Умножает на альфу этой стадии.</translation>
    </message>
    <message>
        <source>Multiplies by one minus this stage&apos;s alpha.</source>
        <translation>Умножает на единицу минус альфа этой стадии.</translation>
    </message>
    <message>
        <source>Multiplies by the screen&apos;s alpha, which is usually 1.</source>
        <translation>Умножает на альфу экрана, обычно равную 1.</translation>
    </message>
    <message>
        <source>Multiplies by one minus the screen&apos;s alpha, which usually gives 0.</source>
        <translation>Умножает на единицу минус альфа экрана, что обычно даёт 0.</translation>
    </message>
    <message>
        <source>Multiplies by this stage&apos;s colour.</source>
        <translation>Умножает на цвет этой стадии.</translation>
    </message>
    <message>
        <source>Multiplies by the inverse of this stage&apos;s colour.</source>
        <translation>Умножает на инвертированный цвет этой стадии.</translation>
    </message>
    <message>
        <source>background factor</source>
        <translation>множитель фона</translation>
    </message>
    <message>
        <source>Brightens what is behind, for glows and fire: GL_ONE GL_ONE.</source>
        <translation>Осветляет фон, для свечения и огня: GL_ONE GL_ONE.</translation>
    </message>
    <message>
        <source>Darkens what is behind, for lightmaps and stains: GL_DST_COLOR GL_ZERO.</source>
        <translation>Затемняет фон, для карт освещения и пятен: GL_DST_COLOR GL_ZERO.</translation>
    </message>
    <message>
        <source>Mixes by alpha, for glass and smoke: GL_SRC_ALPHA GL_ONE_MINUS_SRC_ALPHA.</source>
        <translation>Смешивает по альфе, для стекла и дыма: GL_SRC_ALPHA GL_ONE_MINUS_SRC_ALPHA.</translation>
    </message>
    <message>
        <source>Brightens by alpha: GL_SRC_ALPHA GL_ONE.</source>
        <translation>Осветляет по альфе: GL_SRC_ALPHA GL_ONE.</translation>
    </message>
    <message>
        <source>Multiplies by the colour behind.</source>
        <translation>Умножает на цвет фона.</translation>
    </message>
    <message>
        <source>Multiplies by the inverse of the colour behind.</source>
        <translation>Умножает на инвертированный цвет фона.</translation>
    </message>
    <message>
        <source>Multiplies by the smaller of this stage&apos;s alpha and one minus the screen&apos;s.</source>
        <translation>Умножает на меньшее из альфы стадии и единицы минус альфа экрана.</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>смешивание</translation>
    </message>
    <message>
        <source>Keeps pixels whose alpha is at least one half.</source>
        <translation>Оставляет пиксели с альфой не меньше половины.</translation>
    </message>
    <message>
        <source>Keeps pixels whose alpha is above zero.</source>
        <translation>Оставляет пиксели с альфой больше нуля.</translation>
    </message>
    <message>
        <source>Keeps pixels whose alpha is below one half.</source>
        <translation>Оставляет пиксели с альфой меньше половины.</translation>
    </message>
    <message>
        <source>Keeps pixels whose alpha is at least three quarters.</source>
        <translation>Оставляет пиксели с альфой не меньше трёх четвертей.</translation>
    </message>
    <message>
        <source>Compares with the entity&apos;s alpha.</source>
        <translation>Сравнивает с альфой сущности.</translation>
    </message>
    <message>
        <source>Draws only where an earlier stage wrote depth, which keeps the holes of a cut-out.</source>
        <translation>Рисует только там, где предыдущая стадия записала глубину, и так сохраняет вырезанные отверстия.</translation>
    </message>
    <message>
        <source>Draws at the same depth or nearer, which is the default.</source>
        <translation>Рисует на той же глубине или ближе, как и по умолчанию.</translation>
    </message>
    <message>
        <source>Full white: the image as it is.</source>
        <translation>Полный белый: изображение как есть.</translation>
    </message>
    <message>
        <source>White, dimmed to offset overbright.</source>
        <translation>Белый, приглушённый для компенсации overbright.</translation>
    </message>
    <message>
        <source>One fixed colour.</source>
        <translation>Один постоянный цвет.</translation>
    </message>
    <message>
        <source>A brightness that follows a wave.</source>
        <translation>Яркость, следующая волне.</translation>
    </message>
    <message>
        <source>The vertex colours, dimmed to offset overbright. Brings in the vertex alpha too.</source>
        <translation>Цвета вершин, приглушённые для компенсации overbright. Включает и альфу вершин.</translation>
    </message>
    <message>
        <source>The vertex colours as they are.</source>
        <translation>Цвета вершин как есть.</translation>
    </message>
    <message>
        <source>The inverse of the vertex colours.</source>
        <translation>Инвертированные цвета вершин.</translation>
    </message>
    <message>
        <source>The light where a model stands. Black on a level&apos;s own surfaces.</source>
        <translation>Свет там, где стоит модель. На поверхностях самого уровня — чёрный.</translation>
    </message>
    <message>
        <source>The colour that the game gives the entity.</source>
        <translation>Цвет, который игра задаёт сущности.</translation>
    </message>
    <message>
        <source>The inverse of the entity&apos;s colour.</source>
        <translation>Инвертированный цвет сущности.</translation>
    </message>
    <message>
        <source>A colour whose brightness follows a wave.</source>
        <translation>Цвет, яркость которого следует волне.</translation>
    </message>
    <message>
        <source>The light where a model stands, times the entity&apos;s colour.</source>
        <translation>Свет там, где стоит модель, умноженный на цвет сущности.</translation>
    </message>
    <message>
        <source>The vertex colours, taken as light for normal and specular maps.</source>
        <translation>Цвета вершин как свет для карт нормалей и бликов.</translation>
    </message>
    <message>
        <source>Lighting from ambient, diffuse, specular and emissive colours, hardness and alpha.</source>
        <translation>Освещение по фоновому, диффузному, бликовому и собственному цветам, жёсткости и альфе.</translation>
    </message>
    <message>
        <source>source</source>
        <translation>источник</translation>
    </message>
    <message>
        <source>range</source>
        <translation>дальность</translation>
    </message>
    <message>
        <source>low</source>
        <translation>низ</translation>
    </message>
    <message>
        <source>high</source>
        <translation>верх</translation>
    </message>
    <message>
        <source>Opaque: the image&apos;s own alpha decides.</source>
        <translation>Непрозрачно: решает альфа самого изображения.</translation>
    </message>
    <message>
        <source>One fixed alpha, from 0 to 1.</source>
        <translation>Одна постоянная альфа, от 0 до 1.</translation>
    </message>
    <message>
        <source>An alpha that follows a wave.</source>
        <translation>Альфа, следующая волне.</translation>
    </message>
    <message>
        <source>The vertex alpha.</source>
        <translation>Альфа вершин.</translation>
    </message>
    <message>
        <source>One minus the vertex alpha.</source>
        <translation>Единица минус альфа вершин.</translation>
    </message>
    <message>
        <source>The alpha that the game gives the entity.</source>
        <translation>Альфа, которую игра задаёт сущности.</translation>
    </message>
    <message>
        <source>One minus the entity&apos;s alpha.</source>
        <translation>Единица минус альфа сущности.</translation>
    </message>
    <message>
        <source>A highlight from a fixed light, which moves with the viewer.</source>
        <translation>Блик от неподвижного источника, движущийся вместе со зрителем.</translation>
    </message>
    <message>
        <source>A value that the game sets for each scene.</source>
        <translation>Значение, которое игра задаёт для каждой сцены.</translation>
    </message>
    <message>
        <source>One minus the value that the game sets for each scene.</source>
        <translation>Единица минус значение, которое игра задаёт для каждой сцены.</translation>
    </message>
    <message>
        <source>Fades by how far the surface faces up, as flames on a burning model do.</source>
        <translation>Затухает в зависимости от того, насколько поверхность обращена вверх, как пламя на горящей модели.</translation>
    </message>
    <message>
        <source>A reflection that follows the viewer, for chrome and glass.</source>
        <translation>Отражение, следующее за зрителем, для хрома и стекла.</translation>
    </message>
    <message>
        <source>s axis</source>
        <translation>ось s</translation>
    </message>
    <message>
        <source>t axis</source>
        <translation>ось t</translation>
    </message>
    <message>
        <source>Projects the image along two axes of the world.</source>
        <translation>Проецирует изображение вдоль двух осей мира.</translation>
    </message>
    <message>
        <source>Uses the image as a ramp from shade to light.</source>
        <translation>Использует изображение как градиент от тени к свету.</translation>
    </message>
    <message>
        <source>A reflection as seen from the direction in which fire rises.</source>
        <translation>Отражение при взгляде по направлению, в котором поднимается огонь.</translation>
    </message>
    <message>
        <source>Turns an eye towards what the entity looks at.</source>
        <translation>Поворачивает глаз туда, куда смотрит сущность.</translation>
    </message>
    <message>
        <source>Coordinates for a cube map.</source>
        <translation>Координаты для кубической карты.</translation>
    </message>
    <message>
        <source>s per second</source>
        <translation>s в секунду</translation>
    </message>
    <message>
        <source>t per second</source>
        <translation>t в секунду</translation>
    </message>
    <message>
        <source>degrees per second</source>
        <translation>градусов в секунду</translation>
    </message>
    <message>
        <source>base (unused)</source>
        <translation>основа (не используется)</translation>
    </message>
    <message>
        <source>phase</source>
        <translation>фаза</translation>
    </message>
    <message>
        <source>s from s</source>
        <translation>s из s</translation>
    </message>
    <message>
        <source>t from s</source>
        <translation>t из s</translation>
    </message>
    <message>
        <source>s from t</source>
        <translation>s из t</translation>
    </message>
    <message>
        <source>t from t</source>
        <translation>t из t</translation>
    </message>
    <message>
        <source>s offset</source>
        <translation>сдвиг s</translation>
    </message>
    <message>
        <source>t offset</source>
        <translation>сдвиг t</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>режим</translation>
    </message>
    <message>
        <source>first cell</source>
        <translation>первая ячейка</translation>
    </message>
    <message>
        <source>frames per second</source>
        <translation>кадров в секунду</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>столбцы</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>строки</translation>
    </message>
    <message>
        <source>Slides the image, in image widths and heights per second.</source>
        <translation>Прокручивает изображение, в его ширинах и высотах в секунду.</translation>
    </message>
    <message>
        <source>Repeats the image that many times.</source>
        <translation>Повторяет изображение столько раз.</translation>
    </message>
    <message>
        <source>Turns the image about its centre, clockwise.</source>
        <translation>Вращает изображение вокруг центра по часовой стрелке.</translation>
    </message>
    <message>
        <source>Makes the image swirl like a liquid.</source>
        <translation>Завихряет изображение, как жидкость.</translation>
    </message>
    <message>
        <source>Applies a fixed matrix and offset.</source>
        <translation>Применяет постоянную матрицу и сдвиг.</translation>
    </message>
    <message>
        <source>Slides the image at a speed that the entity supplies.</source>
        <translation>Прокручивает изображение со скоростью, заданной сущностью.</translation>
    </message>
    <message>
        <source>Shifts the image by a fixed amount.</source>
        <translation>Сдвигает изображение на постоянную величину.</translation>
    </message>
    <message>
        <source>Exchanges s and t.</source>
        <translation>Меняет местами s и t.</translation>
    </message>
    <message>
        <source>Turns the image by a quarter.</source>
        <translation>Поворачивает изображение на четверть оборота.</translation>
    </message>
    <message>
        <source>Plays the cells of a sheet, row by row. In mode 1 the entity&apos;s alpha picks the cell.</source>
        <translation>Проигрывает ячейки атласа строка за строкой. В режиме 1 ячейку выбирает альфа сущности.</translation>
    </message>
    <message>
        <source>Steps through the cells of a sheet: columns, rows and delay.</source>
        <translation>Перебирает ячейки атласа: столбцы, строки и задержка.</translation>
    </message>
    <message>
        <source>The stage&apos;s image, which repeats. $lightmap is the surface&apos;s baked light.</source>
        <translation>Повторяющееся изображение стадии. $lightmap — запечённый свет поверхности.</translation>
    </message>
    <message>
        <source>The stage&apos;s image, which does not repeat: its edge is stretched instead.</source>
        <translation>Изображение стадии без повторения: вместо этого растягивается его край.</translation>
    </message>
    <message>
        <source>Plays images in a loop. Quake 3 takes up to eight.</source>
        <translation>Проигрывает изображения по кругу. Quake 3 принимает до восьми.</translation>
    </message>
    <message>
        <source>Plays a RoQ video in a loop, without sound.</source>
        <translation>Проигрывает видео RoQ по кругу, без звука.</translation>
    </message>
    <message>
        <source>Mixes the stage with what is behind it: the stage times one factor, plus the background times another.</source>
        <translation>Смешивает стадию с фоном: стадия, умноженная на один множитель, плюс фон, умноженный на другой.</translation>
    </message>
    <message>
        <source>Cuts out the pixels whose alpha fails a test, for grates and leaves.</source>
        <translation>Вырезает пиксели, альфа которых не проходит тест, для решёток и листвы.</translation>
    </message>
    <message>
        <source>Chooses how a pixel&apos;s depth is compared with what is already drawn.</source>
        <translation>Выбирает, как глубина пикселя сравнивается с уже нарисованным.</translation>
    </message>
    <message>
        <source>Writes depth even though the stage blends.</source>
        <translation>Записывает глубину, хотя стадия смешивается.</translation>
    </message>
    <message>
        <source>Lets players switch this stage off with the detail textures.</source>
        <translation>Позволяет игрокам отключать эту стадию вместе с детальными текстурами.</translation>
    </message>
    <message>
        <source>The colour that the image is multiplied by.</source>
        <translation>Цвет, на который умножается изображение.</translation>
    </message>
    <message>
        <source>The value that the image&apos;s alpha is multiplied by.</source>
        <translation>Значение, на которое умножается альфа изображения.</translation>
    </message>
    <message>
        <source>Where the texture coordinates come from.</source>
        <translation>Откуда берутся текстурные координаты.</translation>
    </message>
    <message>
        <source>Moves or reshapes the image. Up to four apply, in order.</source>
        <translation>Двигает или искажает изображение. Действуют до четырёх, по порядку.</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>волна</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>цвет</translation>
    </message>
    <message>
        <source>image</source>
        <translation>изображение</translation>
    </message>
    <message>
        <source>value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>material</source>
        <translation>материал</translation>
    </message>
    <message>
        <source>arguments</source>
        <translation>аргументы</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>кадры</translation>
    </message>
    <message>
        <source>red</source>
        <translation>красный</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёный</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синий</translation>
    </message>
    <message>
        <source>intensity</source>
        <translation>яркость</translation>
    </message>
    <message>
        <source>azimuth</source>
        <translation>азимут</translation>
    </message>
    <message>
        <source>elevation</source>
        <translation>угол высоты</translation>
    </message>
    <message>
        <source>softness and samples</source>
        <translation>мягкость и выборки</translation>
    </message>
    <message>
        <source>The light that the map compiler baked for this surface.</source>
        <translation>Свет, который компилятор карт запёк для этой поверхности.</translation>
    </message>
    <message>
        <source>Plain white, for a stage that is only a colour.</source>
        <translation>Чистый белый, для стадии, состоящей из одного цвета.</translation>
    </message>
    <message>
        <source>The level&apos;s map of light directions.</source>
        <translation>Карта направлений света уровня.</translation>
    </message>
    <message>
        <source>Plain black.</source>
        <translation>Чистый чёрный.</translation>
    </message>
    <message>
        <source>This tcMod and those after it do nothing, or borrow one from another material.</source>
        <translation>Этот tcMod и следующие ничего не делают или заимствуют чужой из другого материала.</translation>
    </message>
    <message>
        <source>&apos;tcMod turb&apos; takes no wave shape.</source>
        <translation>«tcMod turb» не принимает форму волны.</translation>
    </message>
    <message>
        <source>The game reads &apos;%1&apos; as the first number, which shifts the others by one place.</source>
        <translation>Игра читает «%1» как первое число, и остальные сдвигаются на одно место.</translation>
    </message>
    <message>
        <source>A stage can have only %1 tcMods.</source>
        <translation>В стадии может быть не больше %1 tcMod.</translation>
    </message>
    <message>
        <source>No level that uses this material loads.</source>
        <translation>Ни один уровень с этим материалом не загрузится.</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>непрозрачность</translation>
    </message>
    <message>
        <source>power</source>
        <translation>мощность</translation>
    </message>
    <message>
        <source>units</source>
        <translation>единицы</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>градусы</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>проценты</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>расстояние</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>итерации</translation>
    </message>
    <message>
        <source>own radius</source>
        <translation>свой радиус</translation>
    </message>
    <message>
        <source>cast radius</source>
        <translation>радиус излучения</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>ось</translation>
    </message>
    <message>
        <source>name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>направление</translation>
    </message>
    <message>
        <source>The picture that the level editor shows. It also fixes the size of the texture on a face.</source>
        <translation>Картинка, которую показывает редактор уровней. Она же задаёт размер текстуры на грани.</translation>
    </message>
    <message>
        <source>Makes the surface translucent in the level editor.</source>
        <translation>Делает поверхность полупрозрачной в редакторе уровней.</translation>
    </message>
    <message>
        <source>Makes the surface a cut-out in the level editor.</source>
        <translation>Показывает поверхность с вырезами в редакторе уровней.</translation>
    </message>
    <message>
        <source>Subtracting brushes does not cut this one.</source>
        <translation>Вычитание брашей этот браш не режет.</translation>
    </message>
    <message>
        <source>A line for the level editor. The game skips it.</source>
        <translation>Строка для редактора уровней. Игра её пропускает.</translation>
    </message>
    <message>
        <source>Cuts faces into pieces of that size, so that a deform has vertices to move.</source>
        <translation>Режет грани на куски этого размера, чтобы деформации было что двигать.</translation>
    </message>
    <message>
        <source>Adds the default flare. The number is needed, but unused.</source>
        <translation>Добавляет стандартный ореол. Число обязательно, но не используется.</translation>
    </message>
    <message>
        <source>As q3map_sun, with two more numbers for soft shadows.</source>
        <translation>Как q3map_sun, с ещё двумя числами для мягких теней.</translation>
    </message>
    <message>
        <source>The surface gives off light of that power.</source>
        <translation>Поверхность излучает свет этой мощности.</translation>
    </message>
    <message>
        <source>The image whose colours the emitted and bounced light takes.</source>
        <translation>Изображение, цвета которого принимает излучённый и отражённый свет.</translation>
    </message>
    <message>
        <source>The colour of the emitted light.</source>
        <translation>Цвет излучаемого света.</translation>
    </message>
    <message>
        <source>The largest piece into which a light-giving surface is cut.</source>
        <translation>Наибольший кусок, на которые режется светящаяся поверхность.</translation>
    </message>
    <message>
        <source>The flicker style of the emitted light.</source>
        <translation>Стиль мерцания излучаемого света.</translation>
    </message>
    <message>
        <source>Light thrown back onto the surface that gives it.</source>
        <translation>Свет, возвращаемый на излучающую его поверхность.</translation>
    </message>
    <message>
        <source>Scales the light that the surface reflects.</source>
        <translation>Масштабирует свет, отражаемый поверхностью.</translation>
    </message>
    <message>
        <source>Even light from the whole sky.</source>
        <translation>Ровный свет от всего неба.</translation>
    </message>
    <message>
        <source>Exempts the surface from dirt mapping.</source>
        <translation>Исключает поверхность из расчёта затенения углов.</translation>
    </message>
    <message>
        <source>Exempts the surface from fast lighting.</source>
        <translation>Исключает поверхность из быстрого расчёта освещения.</translation>
    </message>
    <message>
        <source>Adds a flare with that material.</source>
        <translation>Добавляет ореол с этим материалом.</translation>
    </message>
    <message>
        <source>Bumps to bake into the lightmap.</source>
        <translation>Рельеф, запекаемый в карту освещения.</translation>
    </message>
    <message>
        <source>Smooths the lighting across edges up to that angle.</source>
        <translation>Сглаживает освещение на рёбрах до этого угла.</translation>
    </message>
    <message>
        <source>The size of one lightmap texel in the world.</source>
        <translation>Размер одного текселя карты освещения в мире.</translation>
    </message>
    <message>
        <source>How far from the surface its light is sampled.</source>
        <translation>На каком расстоянии от поверхности измеряется её свет.</translation>
    </message>
    <message>
        <source>Blurs the surface&apos;s own lightmap, and the light that it casts.</source>
        <translation>Размывает карту освещения поверхности и отбрасываемый ею свет.</translation>
    </message>
    <message>
        <source>The axis along which the lightmap is projected.</source>
        <translation>Ось, вдоль которой проецируется карта освещения.</translation>
    </message>
    <message>
        <source>Gives the surface an external lightmap of that size.</source>
        <translation>Даёт поверхности внешнюю карту освещения этого размера.</translation>
    </message>
    <message>
        <source>Scales the lightmap.</source>
        <translation>Масштабирует карту освещения.</translation>
    </message>
    <message>
        <source>Lets surfaces that are not flat share a lightmap.</source>
        <translation>Позволяет неплоским поверхностям делить одну карту освещения.</translation>
    </message>
    <message>
        <source>Fills dark lightmap texels from their neighbours.</source>
        <translation>Заполняет тёмные тексели карты освещения по соседним.</translation>
    </message>
    <message>
        <source>Marks where the stages for light styles go. The second form is for cut-outs.</source>
        <translation>Отмечает место стадий для стилей света. Вторая форма — для поверхностей с вырезами.</translation>
    </message>
    <message>
        <source>Scales the vertex lighting.</source>
        <translation>Масштабирует вершинное освещение.</translation>
    </message>
    <message>
        <source>Lighting leaves the vertex colours alone.</source>
        <translation>Освещение не трогает цвета вершин.</translation>
    </message>
    <message>
        <source>The surface is lit at its vertices only.</source>
        <translation>Поверхность освещается только по вершинам.</translation>
    </message>
    <message>
        <source>Obsolete; today&apos;s map compilers ignore it.</source>
        <translation>Устарело; современные компиляторы карт это игнорируют.</translation>
    </message>
    <message>
        <source>The material of the reverse side.</source>
        <translation>Материал обратной стороны.</translation>
    </message>
    <message>
        <source>Adds a copy of the surface with that material.</source>
        <translation>Добавляет копию поверхности с этим материалом.</translation>
    </message>
    <message>
        <source>Writes that material&apos;s name into the level instead.</source>
        <translation>Записывает в уровень имя этого материала вместо своего.</translation>
    </message>
    <message>
        <source>Replaces this material when a map is loaded.</source>
        <translation>Заменяет этот материал при загрузке карты.</translation>
    </message>
    <message>
        <source>Moves the surface along its normals.</source>
        <translation>Сдвигает поверхность вдоль нормалей.</translation>
    </message>
    <message>
        <source>Flips the surface.</source>
        <translation>Переворачивает поверхность.</translation>
    </message>
    <message>
        <source>Makes a model&apos;s triangles solid.</source>
        <translation>Делает треугольники модели твёрдыми.</translation>
    </message>
    <message>
        <source>Treats a model&apos;s triangles as faces, so that they can have lightmaps.</source>
        <translation>Считает треугольники модели гранями, чтобы у них могли быть карты освещения.</translation>
    </message>
    <message>
        <source>Merges triangles that are not in one plane.</source>
        <translation>Объединяет треугольники, не лежащие в одной плоскости.</translation>
    </message>
    <message>
        <source>The level&apos;s tree does not cut the surface.</source>
        <translation>Дерево уровня не режет поверхность.</translation>
    </message>
    <message>
        <source>Skips the repair of T-junctions.</source>
        <translation>Пропускает исправление T-образных стыков.</translation>
    </message>
    <message>
        <source>Keeps the surface out of fog volumes.</source>
        <translation>Исключает поверхность из объёмов тумана.</translation>
    </message>
    <message>
        <source>Terrain whose textures are blended from an index image.</source>
        <translation>Ландшафт, текстуры которого смешиваются по индексному изображению.</translation>
    </message>
    <message>
        <source>Texture coordinates are not recentred for each face.</source>
        <translation>Текстурные координаты не центрируются заново для каждой грани.</translation>
    </message>
    <message>
        <source>A line for the map compiler. The game skips it.</source>
        <translation>Строка для компилятора карт. Игра её пропускает.</translation>
    </message>
    <message>
        <source>A material can have only %1 stages.</source>
        <translation>Стадий у материала может быть не больше %1.</translation>
    </message>
    <message>
        <source>This condition has no &apos;endif&apos;.</source>
        <translation>У этого условия нет «endif».</translation>
    </message>
    <message>
        <source>Join the two lines</source>
        <translation>Объединить две строки</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is complete, so the game takes &apos;%2&apos; for a keyword.</source>
        <translation>«%1» уже завершено, поэтому игра принимает «%2» за ключевое слово.</translation>
    </message>
    <message>
        <source>Move the brace to a line of its own</source>
        <translation>Перенести скобку на отдельную строку</translation>
    </message>
    <message>
        <source>The game does not find the &apos;}&apos; that closes &apos;%1&apos;.</source>
        <translation>Игра не находит «}», закрывающую «%1».</translation>
    </message>
    <message>
        <source>The game expects a keyword here, and finds &apos;%1&apos;.</source>
        <translation>Игра ожидает здесь ключевое слово, а находит «%1».</translation>
    </message>
    <message>
        <source>This word stands for a pair of blend factors.</source>
        <translation>Это слово означает пару множителей смешивания.</translation>
    </message>
    <message>
        <source>A factor the engine does not accept here becomes GL_ONE.</source>
        <translation>Множитель, который движок здесь не принимает, становится GL_ONE.</translation>
    </message>
    <message>
        <source>Half a blend function stops the game when the surface is drawn.</source>
        <translation>Неполная функция смешивания останавливает игру при отрисовке поверхности.</translation>
    </message>
    <message>
        <source>Blended stages do not write depth unless they say depthWrite.</source>
        <translation>Смешиваемые стадии не записывают глубину без depthWrite.</translation>
    </message>
    <message>
        <source>An unknown alpha test switches the test off.</source>
        <translation>Неизвестный альфа-тест отключает проверку.</translation>
    </message>
    <message>
        <source>rgbGen vertex also brings in the vertex alpha.</source>
        <translation>rgbGen vertex включает и альфу вершин.</translation>
    </message>
    <message>
        <source>Constant colours are rounded down to 8 bits.</source>
        <translation>Постоянные цвета округляются вниз до 8 бит.</translation>
    </message>
    <message>
        <source>Constant alpha is rounded down to 8 bits.</source>
        <translation>Постоянная альфа округляется вниз до 8 бит.</translation>
    </message>
    <message>
        <source>Values outside 0 to 1 wrap around; they are not clamped.</source>
        <translation>Значения вне диапазона от 0 до 1 переполняются, а не ограничиваются.</translation>
    </message>
    <message>
        <source>With no number the stage is fully transparent.</source>
        <translation>Без числа стадия полностью прозрачна.</translation>
    </message>
    <message>
        <source>The portal fades over 256 units unless told otherwise.</source>
        <translation>Если не указано иное, портал затухает на протяжении 256 единиц.</translation>
    </message>
    <message>
        <source>All stages, and the portal&apos;s view distance, share one range.</source>
        <translation>У всех стадий и у видимости портала одна общая дальность.</translation>
    </message>
    <message>
        <source>Only the leading part that looks like a number is read.</source>
        <translation>Читается только начало, похожее на число.</translation>
    </message>
    <message>
        <source>Reading stopped early; the remaining components are zero.</source>
        <translation>Чтение прервалось; остальные компоненты равны нулю.</translation>
    </message>
    <message>
        <source>An unknown wave shape becomes a sine.</source>
        <translation>Неизвестная форма волны становится синусом.</translation>
    </message>
    <message>
        <source>Missing wave numbers are zero.</source>
        <translation>Недостающие числа волны равны нулю.</translation>
    </message>
    <message>
        <source>The first number is the wavelength in world units.</source>
        <translation>Первое число — длина волны в единицах мира.</translation>
    </message>
    <message>
        <source>A wavelength of 0 is treated as 0.01.</source>
        <translation>Длина волны 0 считается равной 0.01.</translation>
    </message>
    <message>
        <source>Any other text deform shows text line 0.</source>
        <translation>Любая другая текстовая деформация показывает строку 0.</translation>
    </message>
    <message>
        <source>This deform does nothing but still counts towards the limit of three.</source>
        <translation>Эта деформация ничего не делает, но занимает одно из трёх мест.</translation>
    </message>
    <message>
        <source>Only three deforms are kept.</source>
        <translation>Сохраняются только три деформации.</translation>
    </message>
    <message>
        <source>A broken tcMod disables those after it, or borrows one from another material.</source>
        <translation>Ошибочный tcMod отключает следующие или заимствует чужой из другого материала.</translation>
    </message>
    <message>
        <source>The rest of a tcMod line is ignored.</source>
        <translation>Остаток строки tcMod игнорируется.</translation>
    </message>
    <message>
        <source>Only eight frames are used.</source>
        <translation>Используются только восемь кадров.</translation>
    </message>
    <message>
        <source>A second animMap extends the first.</source>
        <translation>Второй animMap продолжает первый.</translation>
    </message>
    <message>
        <source>Only the first frame is replaced.</source>
        <translation>Заменяется только первый кадр.</translation>
    </message>
    <message>
        <source>The stage keeps lightmap coordinates although its image changed.</source>
        <translation>Стадия сохраняет координаты карты освещения, хотя её изображение сменилось.</translation>
    </message>
    <message>
        <source>A video overrides every other image in its stage.</source>
        <translation>Видео перекрывает все остальные изображения своей стадии.</translation>
    </message>
    <message>
        <source>There is no lightmap here, so plain white is used.</source>
        <translation>Здесь нет карты освещения, поэтому используется чистый белый.</translation>
    </message>
    <message>
        <source>Only clampMap stops an image from tiling.</source>
        <translation>Только clampMap отключает повторение изображения.</translation>
    </message>
    <message>
        <source>Images are mipmapped and follow the texture-quality setting.</source>
        <translation>Изображения получают мип-уровни и подчиняются настройке качества текстур.</translation>
    </message>
    <message>
        <source>noMipMaps also keeps the image at full size.</source>
        <translation>noMipMaps также оставляет изображение в полном размере.</translation>
    </message>
    <message>
        <source>These keywords only affect images named after them.</source>
        <translation>Эти ключевые слова влияют только на изображения, названные после них.</translation>
    </message>
    <message>
        <source>Another file type with the same name is used.</source>
        <translation>Используется файл другого типа с тем же именем.</translation>
    </message>
    <message>
        <source>The first material to load an image decides how it wraps and filters.</source>
        <translation>Повторение и фильтрацию изображения определяет первый загрузивший его материал.</translation>
    </message>
    <message>
        <source>Clouds default to a height of 512.</source>
        <translation>Высота облаков по умолчанию — 512.</translation>
    </message>
    <message>
        <source>Cloud height is shared by every sky in the level.</source>
        <translation>Высота облаков общая для всех небес уровня.</translation>
    </message>
    <message>
        <source>One name stands for six images, which ignore noPicMip.</source>
        <translation>Одно имя означает шесть изображений, на которые noPicMip не действует.</translation>
    </message>
    <message>
        <source>A missing sky face is replaced without a warning.</source>
        <translation>Недостающая грань неба заменяется без предупреждения.</translation>
    </message>
    <message>
        <source>skyParms only counts with all three arguments.</source>
        <translation>skyParms действует только со всеми тремя аргументами.</translation>
    </message>
    <message>
        <source>Sets the sun for the whole level, not for this material.</source>
        <translation>Задаёт солнце для всего уровня, а не для этого материала.</translation>
    </message>
    <message>
        <source>portal is another way to write sort portal.</source>
        <translation>portal — другая запись для sort portal.</translation>
    </message>
    <message>
        <source>This sort reads as 0, so the engine picks one itself.</source>
        <translation>Эта сортировка читается как 0, поэтому движок выбирает её сам.</translation>
    </message>
    <message>
        <source>A later line replaces this one.</source>
        <translation>Эту строку заменяет более поздняя.</translation>
    </message>
    <message>
        <source>This text is consumed by the directive before it.</source>
        <translation>Этот текст поглощается предыдущей директивой.</translation>
    </message>
    <message>
        <source>Without blendFunc a stage replaces what is behind it.</source>
        <translation>Без blendFunc стадия заменяет то, что за ней.</translation>
    </message>
    <message>
        <source>Opaque stages write depth.</source>
        <translation>Непрозрачные стадии записывают глубину.</translation>
    </message>
    <message>
        <source>Pixels at the same depth or nearer are drawn.</source>
        <translation>Рисуются пиксели на той же глубине или ближе.</translation>
    </message>
    <message>
        <source>No pixels are cut out.</source>
        <translation>Пиксели не вырезаются.</translation>
    </message>
    <message>
        <source>Opaque, additive and alpha-blended stages are dimmed to offset overbright.</source>
        <translation>Непрозрачные, аддитивные и смешиваемые по альфе стадии приглушаются для компенсации overbright.</translation>
    </message>
    <message>
        <source>Filtering stages default to full white.</source>
        <translation>Фильтрующие стадии по умолчанию полностью белые.</translation>
    </message>
    <message>
        <source>GL_ONE GL_ZERO is the same as no blending.</source>
        <translation>GL_ONE GL_ZERO — то же, что без смешивания.</translation>
    </message>
    <message>
        <source>Alpha comes from the image alone.</source>
        <translation>Альфа берётся только из изображения.</translation>
    </message>
    <message>
        <source>Alpha is already opaque, so it is not computed.</source>
        <translation>Альфа уже непрозрачна, поэтому не вычисляется.</translation>
    </message>
    <message>
        <source>Engine bug: without overbright the vertex alpha is used anyway.</source>
        <translation>Ошибка движка: без overbright всё равно используется альфа вершин.</translation>
    </message>
    <message>
        <source>Only the front of a surface is drawn.</source>
        <translation>Рисуется только лицевая сторона поверхности.</translation>
    </message>
    <message>
        <source>A camera portal needs alphaGen portal to set its range.</source>
        <translation>Порталу с камерой нужен alphaGen portal, чтобы задать дальность.</translation>
    </message>
    <message>
        <source>Fog becomes opaque after at least one unit.</source>
        <translation>Туман становится непрозрачным не ближе одной единицы.</translation>
    </message>
    <message>
        <source>No script: the image is multiplied by the lightmap.</source>
        <translation>Без скрипта: изображение умножается на карту освещения.</translation>
    </message>
    <message>
        <source>No script: the image is lit by vertex colours.</source>
        <translation>Без скрипта: изображение освещается цветами вершин.</translation>
    </message>
    <message>
        <source>No script: the image is lit like a model.</source>
        <translation>Без скрипта: изображение освещается как модель.</translation>
    </message>
    <message>
        <source>No script: the image is alpha-blended and tinted, without a depth test.</source>
        <translation>Без скрипта: изображение смешивается по альфе и окрашивается, без теста глубины.</translation>
    </message>
    <message>
        <source>Menu pictures are kept sharp and do not tile.</source>
        <translation>Картинки меню остаются чёткими и не повторяются.</translation>
    </message>
    <message>
        <source>No script: the image is shown at full brightness.</source>
        <translation>Без скрипта: изображение показывается в полную яркость.</translation>
    </message>
    <message>
        <source>The lightmap does not exist, so vertex lighting is assumed.</source>
        <translation>Карты освещения нет, поэтому предполагается вершинное освещение.</translation>
    </message>
    <message>
        <source>The extension is ignored when looking for a script.</source>
        <translation>При поиске скрипта расширение игнорируется.</translation>
    </message>
    <message>
        <source>Another definition of this name is used instead.</source>
        <translation>Вместо этого используется другое определение с этим именем.</translation>
    </message>
    <message>
        <source>A material with nothing to draw counts as missing.</source>
        <translation>Материал, которому нечего рисовать, считается отсутствующим.</translation>
    </message>
    <message>
        <source>The engine shows its dark grid instead.</source>
        <translation>Вместо него движок показывает тёмную сетку.</translation>
    </message>
    <message>
        <source>Skins draw whatever was read before the error.</source>
        <translation>Скины рисуют то, что было прочитано до ошибки.</translation>
    </message>
    <message>
        <source>A stage with no image hides itself and every stage after it.</source>
        <translation>Стадия без изображения скрывает себя и все следующие.</translation>
    </message>
    <message>
        <source>Detail stages vanish when detail textures are off.</source>
        <translation>Детальные стадии исчезают, когда детальные текстуры выключены.</translation>
    </message>
    <message>
        <source>Lightmap stages use lightmap coordinates.</source>
        <translation>Стадии с картой освещения используют её координаты.</translation>
    </message>
    <message>
        <source>The surface&apos;s own texture coordinates are used.</source>
        <translation>Используются собственные текстурные координаты поверхности.</translation>
    </message>
    <message>
        <source>In fog this stage fades to black.</source>
        <translation>В тумане эта стадия угасает до чёрного.</translation>
    </message>
    <message>
        <source>In fog this stage fades to transparent.</source>
        <translation>В тумане эта стадия становится прозрачной.</translation>
    </message>
    <message>
        <source>In fog this stage&apos;s colour and alpha both fade.</source>
        <translation>В тумане угасают и цвет, и альфа этой стадии.</translation>
    </message>
    <message>
        <source>This stage is not faded by fog.</source>
        <translation>Эта стадия в тумане не угасает.</translation>
    </message>
    <message>
        <source>Skies always sort as sky.</source>
        <translation>Небо всегда сортируется как небо.</translation>
    </message>
    <message>
        <source>A material without stages sorts as fog.</source>
        <translation>Материал без стадий сортируется как туман.</translation>
    </message>
    <message>
        <source>polygonOffset makes it a decal, drawn after opaque surfaces.</source>
        <translation>polygonOffset делает его декалью, рисуемой после непрозрачных поверхностей.</translation>
    </message>
    <message>
        <source>Blended but depth-writing: drawn after decals, like a grate.</source>
        <translation>Смешивается, но пишет глубину: рисуется после декалей, как решётка.</translation>
    </message>
    <message>
        <source>The first stage is blended, so it is drawn with transparent surfaces.</source>
        <translation>Первая стадия смешивается, поэтому он рисуется с прозрачными поверхностями.</translation>
    </message>
    <message>
        <source>The first stage is not blended, so the material is opaque.</source>
        <translation>Первая стадия не смешивается, поэтому материал непрозрачен.</translation>
    </message>
    <message>
        <source>Vertex lighting reduces the material to one stage.</source>
        <translation>Вершинное освещение сводит материал к одной стадии.</translation>
    </message>
    <message>
        <source>The first two stages are drawn in one pass.</source>
        <translation>Первые две стадии рисуются за один проход.</translation>
    </message>
    <message>
        <source>There is no lightmap stage, so the map&apos;s lighting is ignored.</source>
        <translation>Стадии с картой освещения нет, поэтому освещение уровня игнорируется.</translation>
    </message>
    <message>
        <source>Fog is painted over the pixels this material wrote depth to.</source>
        <translation>Туман рисуется поверх пикселей, в которые этот материал записал глубину.</translation>
    </message>
    <message>
        <source>This is the visible face of a fog volume.</source>
        <translation>Это видимая грань объёма тумана.</translation>
    </message>
    <message>
        <source>Fog is not painted over materials sorted after opaque.</source>
        <translation>Туман не рисуется поверх материалов, идущих после непрозрачных.</translation>
    </message>
    <message>
        <source>Dynamic lights only brighten opaque surfaces.</source>
        <translation>Динамический свет освещает только непрозрачные поверхности.</translation>
    </message>
    <message>
        <source>Anything sorted at 1 or below is tried as a portal.</source>
        <translation>Всё с сортировкой 1 и ниже пробуется как портал.</translation>
    </message>
    <message>
        <source>The engine handles depth and fog for flares itself.</source>
        <translation>Глубину и туман для ореолов движок обрабатывает сам.</translation>
    </message>
    <message>
        <source>Change it to &apos;%1&apos;</source>
        <translation>Заменить на «%1»</translation>
    </message>
    <message>
        <source>Move it out of the stage</source>
        <translation>Вынести из стадии</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to the whole material, not inside a stage.</source>
        <translation>«%1» относится ко всему материалу, а не к стадии.</translation>
    </message>
    <message>
        <source>Move it into the nearest stage</source>
        <translation>Перенести в ближайшую стадию</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs inside a stage.</source>
        <translation>«%1» должно стоять внутри стадии.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a keyword.</source>
        <translation>«%1» — не ключевое слово.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a keyword only in %2.</source>
        <translation>«%1» — ключевое слово только в %2.</translation>
    </message>
    <message>
        <source>Is a space missing after &apos;%1&apos;?</source>
        <translation>Не пропущен ли пробел после «%1»?</translation>
    </message>
    <message>
        <source>There is no usable OpenGL: the driver gave no context.</source>
        <translation>Нет пригодного OpenGL: драйвер не выдал контекст.</translation>
    </message>
    <message>
        <source>%1 is needed, but the driver&apos;s context is version %2.</source>
        <translation>Нужен %1, а у контекста драйвера версия %2.</translation>
    </message>
    <message>
        <source>The driver cannot compile shaders for %1: %2</source>
        <translation>Драйвер не может скомпилировать шейдеры для %1: %2</translation>
    </message>
    <message>
        <source>There is no usable OpenGL: EGL finds no driver. On Debian, Mesa&apos;s is in the packages libegl-mesa0 and libgl1-mesa-dri.</source>
        <translation>Нет пригодного OpenGL: EGL не находит драйвер. В Debian драйвер Mesa находится в пакетах libegl-mesa0 и libgl1-mesa-dri.</translation>
    </message>
    <message>
        <source>There is no usable OpenGL: the driver gives no %1 %2.%3 context of %4 by %5 pixels.</source>
        <translation>Нет пригодного OpenGL: драйвер не выдаёт контекст %1 %2.%3 размером %4 на %5 пикс.</translation>
    </message>
    <message>
        <source>%1 would stop the game with an error.</source>
        <translation>%1 остановил бы игру с ошибкой.</translation>
    </message>
    <message>
        <source>A stronger source has a file of the same name, so the game never reads this one.</source>
        <translation>В более приоритетном источнике есть файл с тем же именем, поэтому этот игра не читает.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written, but the game does not use it.</source>
        <translation>«%1» записан, но игра его не использует.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden, and not written.</source>
        <translation>«%1» перекрыт и не записывается.</translation>
    </message>
    <message>
        <source>The game compiles &apos;%1&apos; differently without overbright or detail textures. The result for the default settings is written.</source>
        <translation>Без overbright или детальных текстур игра компилирует «%1» иначе. Записан результат для настроек по умолчанию.</translation>
    </message>
    <message>
        <source>The game gives all skies of a level the cloud height of the last one. The sky&apos;s own height is written.</source>
        <translation>Игра даёт всем небесам уровня высоту облаков последнего. Записана собственная высота этого неба.</translation>
    </message>
    <message>
        <source>Each material&apos;s own settings are written.</source>
        <translation>Записаны собственные настройки каждого материала.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not written: the explicit format cannot hold the value of &apos;%2&apos;.</source>
        <translation>«%1» не записан: явный формат не может хранить значение «%2».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs no script: the game makes exactly this of its image.</source>
        <translation>«%1» не нужен скрипт: игра делает из его изображения ровно это.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not written: a script for %2 cannot say this value of &apos;%3&apos;.</source>
        <translation>«%1» не записан: скрипт для %2 не может выразить это значение «%3».</translation>
    </message>
    <message>
        <source>%1 uses &apos;%2&apos;, which has neither a script nor an image.</source>
        <translation>%1 использует «%2», у которого нет ни скрипта, ни изображения.</translation>
    </message>
    <message>
        <source>Another source is already written as %1, so %2 is written as %3.</source>
        <translation>Другой источник уже записан как %1, поэтому %2 записывается как %3.</translation>
    </message>
    <message>
        <source>%1 is a link to another place, and is not written through.</source>
        <translation>%1 — ссылка на другое место; запись через неё не выполняется.</translation>
    </message>
    <message>
        <source>Depth write is off because &apos;%1&apos; on line %2 blends, and the stage does not say depthWrite.</source>
        <translation>Запись глубины выключена, потому что «%1» в строке %2 включает смешивание, а в стадии нет depthWrite.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 stands for a pair of blend factors.</source>
        <translation>«%1» в строке %2 означает пару множителей смешивания.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 also brings in the vertex alpha.</source>
        <translation>«%1» в строке %2 включает и альфу вершин.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 becomes %3, because constants are multiplied by 255 and rounded down.</source>
        <translation>«%1» в строке %2 становится %3, потому что константы умножаются на 255 и округляются вниз.</translation>
    </message>
    <message>
        <source>It is drawn with transparent surfaces because &apos;%1&apos; on line %2 blends the first stage.</source>
        <translation>Рисуется с прозрачными поверхностями, потому что «%1» в строке %2 включает смешивание первой стадии.</translation>
    </message>
    <message>
        <source>It is drawn after decals, like a grate, because &apos;%1&apos; on line %2 blends the first stage, which also writes depth.</source>
        <translation>Рисуется после декалей, как решётка, потому что «%1» в строке %2 включает смешивание первой стадии, которая ещё и пишет глубину.</translation>
    </message>
    <message>
        <source>Set off by &apos;%1&apos; on line %2.</source>
        <translation>Причина — «%1» в строке %2.</translation>
    </message>
    <message>
        <source>An alpha of %1 never passes this stage&apos;s alpha test, so nothing of it is drawn.</source>
        <translation>Альфа %1 никогда не проходит альфа-тест этой стадии, поэтому она вовсе не рисуется.</translation>
    </message>
    <message>
        <source>The game uses the definition on line %1 of %2 in %3.</source>
        <translation>Игра использует определение в строке %1 файла %2 из %3.</translation>
    </message>
    <message>
        <source>Among explicit files, the strongest source wins.</source>
        <translation>Среди явных файлов побеждает самый приоритетный источник.</translation>
    </message>
    <message>
        <source>A script that is opened from outside the game is shown in place of the game&apos;s own.</source>
        <translation>Скрипт, открытый извне игры, показывается вместо её собственного.</translation>
    </message>
    <message>
        <source>Within one pk3, the script that comes later in its directory wins.</source>
        <translation>Внутри одного pk3 побеждает скрипт, идущий позже в его оглавлении.</translation>
    </message>
    <message>
        <source>Between loose scripts the winner depends on load order, and differs between systems and engines.</source>
        <translation>Среди отдельных скриптов победитель зависит от порядка загрузки и различается в разных системах и движках.</translation>
    </message>
    <message>
        <source>It has nothing to draw, as is usual for the map compiler&apos;s materials. On a visible surface the game draws its dark grid.</source>
        <translation>Ему нечего рисовать, что обычно для материалов компилятора карт. На видимой поверхности игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>An image is missing, so the game draws its dark grid in place of this material.</source>
        <translation>Не хватает изображения, поэтому вместо этого материала игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>The game skips this whole file.</source>
        <translation>Игра пропускает весь этот файл.</translation>
    </message>
    <message>
        <source>The game accepts this material.</source>
        <translation>Игра принимает этот материал.</translation>
    </message>
    <message>
        <source>Within one file, the first definition wins.</source>
        <translation>Внутри одного файла побеждает первое определение.</translation>
    </message>
    <message>
        <source>An explicit definition hides a script&apos;s.</source>
        <translation>Явное определение перекрывает определение из скрипта.</translation>
    </message>
    <message>
        <source>The game uses this definition.</source>
        <translation>Игра использует это определение.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has other mipmap settings here than in &apos;%2&apos;.</source>
        <translation>Здесь у «%1» другие настройки мип-уровней, чем в «%2».</translation>
    </message>
    <message>
        <source>In a level with both, the one that loads first decides. Spell the name differently to keep them apart.</source>
        <translation>На уровне с обоими решает тот, что загружен первым. Чтобы разделить их, запишите имя иначе.</translation>
    </message>
    <message>
        <source>Mirrors and portals</source>
        <translation>Зеркала и порталы</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Непрозрачные</translation>
    </message>
    <message>
        <source>Decals</source>
        <translation>Декали</translation>
    </message>
    <message>
        <source>Grates</source>
        <translation>Решётки</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Знамёна</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>Под водой</translation>
    </message>
    <message>
        <source>Blended</source>
        <translation>Смешиваемые</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Аддитивные</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Ближайшие</translation>
    </message>
    <message>
        <source>It has no complete skyParms, so it is not a sky.</source>
        <translation>Полного skyParms нет, поэтому это не небо.</translation>
    </message>
    <message>
        <source>It has stages, so it does not sort as fog.</source>
        <translation>Есть стадии, поэтому он не сортируется как туман.</translation>
    </message>
    <message>
        <source>No sort or portal line sets the order.</source>
        <translation>Порядок не задан строкой sort или portal.</translation>
    </message>
    <message>
        <source>It has no polygonOffset, so it is not a decal.</source>
        <translation>Нет polygonOffset, поэтому это не декаль.</translation>
    </message>
    <message>
        <source>The first stage does not both blend and write depth.</source>
        <translation>Первая стадия не сочетает смешивание с записью глубины.</translation>
    </message>
    <message>
        <source>The first stage does not blend.</source>
        <translation>Первая стадия не смешивается.</translation>
    </message>
    <message>
        <source>Remove &apos;%1&apos;</source>
        <translation>Удалить «%1»</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos; to the first stage</source>
        <translation>Добавить «%1» в первую стадию</translation>
    </message>
    <message>
        <source>Write &apos;%1&apos;</source>
        <translation>Написать «%1»</translation>
    </message>
    <message>
        <source>The sort is written on line %1.</source>
        <translation>Сортировка указана в строке %1.</translation>
    </message>
    <message>
        <source>The first stage says depthWrite on line %1.</source>
        <translation>В первой стадии есть depthWrite в строке %1.</translation>
    </message>
    <message>
        <source>The blendFunc on line %1 is the same as no blending.</source>
        <translation>blendFunc в строке %1 равносилен отсутствию смешивания.</translation>
    </message>
    <message>
        <source>--frames must be at least 1.</source>
        <translation>Значение --frames должно быть не меньше 1.</translation>
    </message>
    <message>
        <source>There is not enough memory to write %1.</source>
        <translation>Недостаточно памяти, чтобы записать %1.</translation>
    </message>
    <message>
        <source>%1 was not drawn.</source>
        <translation>%1 не нарисован.</translation>
    </message>
    <message>
        <source>--size takes sides from 1 to %1, such as 640x480.</source>
        <translation>--size принимает стороны от 1 до %1, например 640x480.</translation>
    </message>
    <message>
        <source>--frames takes 1 to %1, --fps a rate above 0, and --time a number.</source>
        <translation>--frames принимает от 1 до %1, --fps — частоту больше 0, а --time — число.</translation>
    </message>
    <message>
        <source>There is neither a material nor an image named %1.</source>
        <translation>Нет ни материала, ни изображения с именем %1.</translation>
    </message>
    <message>
        <source>The level %1 does not use %2.</source>
        <translation>Уровень %1 не использует %2.</translation>
    </message>
    <message>
        <source>%1 is not a list of shots: %2</source>
        <translation>%1 — не список снимков: %2</translation>
    </message>
    <message>
        <source>A material has more keys than the limit of %1.</source>
        <translation>Число ключей материала превышает предел %1.</translation>
    </message>
    <message>
        <source>A deform changes each vertex in its own way.</source>
        <translation>Деформация меняет каждую вершину по-своему.</translation>
    </message>
    <message>
        <source>This target cannot blend a model&apos;s frames.</source>
        <translation>Эта платформа не умеет смешивать кадры модели.</translation>
    </message>
    <message>
        <source>This target cannot move that many joints.</source>
        <translation>Эта платформа не может двигать столько суставов.</translation>
    </message>
    <message>
        <source>This target cannot light vertices or invert their colours.</source>
        <translation>Эта платформа не умеет освещать вершины или инвертировать их цвета.</translation>
    </message>
    <message>
        <source>This target can scale plain white, but not vertex colours.</source>
        <translation>Эта платформа умеет масштабировать чистый белый, но не цвета вершин.</translation>
    </message>
    <message>
        <source>The colour of each vertex is normalised.</source>
        <translation>Цвет каждой вершины нормализуется.</translation>
    </message>
    <message>
        <source>This target takes colour and alpha from the same source.</source>
        <translation>Эта платформа берёт цвет и альфу из одного источника.</translation>
    </message>
    <message>
        <source>The alpha depends on where each vertex is, or which way it faces.</source>
        <translation>Альфа зависит от положения или направления каждой вершины.</translation>
    </message>
    <message>
        <source>Each vertex fades with the fog in front of it.</source>
        <translation>Каждая вершина тускнеет по мере тумана перед ней.</translation>
    </message>
    <message>
        <source>This target cannot make coordinates of this kind.</source>
        <translation>Эта платформа не умеет создавать координаты такого вида.</translation>
    </message>
    <message>
        <source>Turbulence shifts each vertex differently, which no matrix can do.</source>
        <translation>Турбулентность сдвигает каждую вершину по-своему, а матрица так не может.</translation>
    </message>
    <message>
        <source>This target cannot work out each vertex&apos;s depth in the fog.</source>
        <translation>Эта платформа не умеет вычислять глубину вершин в тумане.</translation>
    </message>
    <message>
        <source>%1 needs polygon offset, which this target lacks, so it may flicker.</source>
        <translation>Для %1 нужен сдвиг полигонов, которого на этой платформе нет, поэтому возможно мерцание.</translation>
    </message>
    <message>
        <source>%1 has an image of more than %2 pixels a side, which this target must shrink.</source>
        <translation>У %1 есть изображение со стороной больше %2 пикс., которое этой платформе придётся уменьшить.</translation>
    </message>
    <message>
        <source>%1 needs the alpha of two images at once, but this target draws them one after the other.</source>
        <translation>Для %1 нужна альфа двух изображений сразу, а эта платформа рисует их по очереди.</translation>
    </message>
    <message>
        <source>The level needs %1 MB, but this target has %2 MB in all.</source>
        <translation>Уровню нужно %1 МБ, а у этой платформы всего %2 МБ.</translation>
    </message>
    <message>
        <source>Most of these take effect when the map is compiled.</source>
        <translation>Большинство из них действует при компиляции карты.</translation>
    </message>
    <message>
        <source>Takes effect when the map is compiled.</source>
        <translation>Действует при компиляции карты.</translation>
    </message>
    <message>
        <source>Only the level editor reads this.</source>
        <translation>Это читает только редактор уровней.</translation>
    </message>
    <message>
        <source>The game uses this, but the preview does not show it.</source>
        <translation>Игра это использует, но предпросмотр не показывает.</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>форма</translation>
    </message>
    <message>
        <source>base</source>
        <translation>основа</translation>
    </message>
    <message>
        <source>kind of image</source>
        <translation>вид изображения</translation>
    </message>
    <message>
        <source>There is no stage to paste. Copy one from the Stages panel or from a text.</source>
        <translation>Нет стадии для вставки. Скопируйте её с панели «Стадии» или из текста.</translation>
    </message>
    <message>
        <source>This stage cannot be pasted.</source>
        <translation>Эту стадию нельзя вставить.</translation>
    </message>
    <message>
        <source>This stage cannot be converted, because the game would not draw it.</source>
        <translation>Эту стадию нельзя преобразовать, потому что игра её не нарисует.</translation>
    </message>
    <message>
        <source>A script cannot say this stage&apos;s &apos;%1&apos;.</source>
        <translation>Скрипт не может выразить «%1» этой стадии.</translation>
    </message>
    <message>
        <source>No script can be written for &apos;%1&apos;.</source>
        <translation>Для «%1» нельзя написать скрипт.</translation>
    </message>
    <message>
        <source>Mend this material&apos;s text first: it is not clear where its stages end.</source>
        <translation>Сначала исправьте текст этого материала: неясно, где кончаются его стадии.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>An image, multiplied with the stages before it.</source>
        <translation>Изображение, умножаемое на предыдущие стадии.</translation>
    </message>
    <message>
        <source>Lightmap</source>
        <translation>Карта освещения</translation>
    </message>
    <message>
        <source>The level&apos;s baked light and shadow.</source>
        <translation>Запечённые свет и тени уровня.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Свечение</translation>
    </message>
    <message>
        <source>Adds light that shadows do not dim.</source>
        <translation>Добавляет свет, который не гасят тени.</translation>
    </message>
    <message>
        <source>Pulsing Glow</source>
        <translation>Пульсирующее свечение</translation>
    </message>
    <message>
        <source>A glow that swells and fades.</source>
        <translation>Свечение, которое нарастает и гаснет.</translation>
    </message>
    <message>
        <source>Scrolling Layer</source>
        <translation>Бегущий слой</translation>
    </message>
    <message>
        <source>A faint copy that drifts over the surface.</source>
        <translation>Бледная копия, плывущая по поверхности.</translation>
    </message>
    <message>
        <source>Swirling Layer</source>
        <translation>Вихревой слой</translation>
    </message>
    <message>
        <source>A half-transparent copy that moves like a liquid.</source>
        <translation>Полупрозрачная копия, движущаяся как жидкость.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>A sheen that moves with the viewer.</source>
        <translation>Отблеск, движущийся вместе со зрителем.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Наложение</translation>
    </message>
    <message>
        <source>An image laid on top, as far as its alpha says.</source>
        <translation>Изображение, наложенное сверху согласно его альфе.</translation>
    </message>
    <message>
        <source>An image with holes where its alpha is low.</source>
        <translation>Изображение с отверстиями там, где альфа мала.</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Детализация</translation>
    </message>
    <message>
        <source>Fine grain for close views. Players can switch it off.</source>
        <translation>Мелкое зерно для вида вблизи. Игроки могут его отключить.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Оттенок</translation>
    </message>
    <message>
        <source>Multiplies everything so far by a colour.</source>
        <translation>Умножает всё предыдущее на цвет.</translation>
    </message>
    <message>
        <source>Replaces what is behind it.</source>
        <translation>Заменяет то, что позади.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Смешивание</translation>
    </message>
    <message>
        <source>Covers what is behind it as far as its alpha says.</source>
        <translation>Закрывает то, что позади, согласно своей альфе.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Сложение</translation>
    </message>
    <message>
        <source>Brightens what is behind it. Black changes nothing.</source>
        <translation>Осветляет то, что позади. Чёрный ничего не меняет.</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Умножение</translation>
    </message>
    <message>
        <source>Darkens what is behind it. White changes nothing.</source>
        <translation>Затемняет то, что позади. Белый ничего не меняет.</translation>
    </message>
    <message>
        <source>Multiply twice</source>
        <translation>Двойное умножение</translation>
    </message>
    <message>
        <source>Darkens and brightens. Middle grey changes nothing.</source>
        <translation>Затемняет и осветляет. Средний серый ничего не меняет.</translation>
    </message>
    <message>
        <source>Add by alpha</source>
        <translation>Сложение по альфе</translation>
    </message>
    <message>
        <source>Brightens what is behind it as far as its alpha says.</source>
        <translation>Осветляет то, что позади, согласно своей альфе.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Brightens softly, and never past white.</source>
        <translation>Мягко осветляет, не выходя за белый.</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Тень</translation>
    </message>
    <message>
        <source>Darkens what is behind it where the image is bright.</source>
        <translation>Затемняет то, что позади, там, где изображение светлое.</translation>
    </message>
    <message>
        <source>The base game has a level %1 too, and players will get only one of the two.</source>
        <translation>В базовой игре тоже есть уровень %1, и игроки получат только один из двух.</translation>
    </message>
    <message>
        <source>%1 clashes with the base game&apos;s %2: either other levels will get yours, or this level will get theirs. Give yours a name of its own.</source>
        <translation>%1 конфликтует с %2 базовой игры: либо другие уровни получат ваш файл, либо этот уровень — чужой. Дайте своему отдельное имя.</translation>
    </message>
    <message>
        <source>The material %1 has neither a script nor an image, so players will see the dark grid.</source>
        <translation>У материала %1 нет ни скрипта, ни изображения, поэтому игроки увидят тёмную сетку.</translation>
    </message>
    <message>
        <source>The game cannot use this definition of %1, so it is not packed. Check its file.</source>
        <translation>Игра не может использовать это определение %1, поэтому оно не упаковано. Проверьте его файл.</translation>
    </message>
    <message>
        <source>The base game defines %1 too, in %2, and the game uses that one. Yours is not packed; give it a name of its own.</source>
        <translation>Базовая игра тоже определяет %1, в %2, и используется то определение. Ваше не упаковано; дайте ему отдельное имя.</translation>
    </message>
    <message>
        <source>The base game has an image named %1, so this definition changes every level that uses the image. Give it a name of its own.</source>
        <translation>В базовой игре есть изображение %1, поэтому это определение изменит все уровни с ним. Дайте определению отдельное имя.</translation>
    </message>
    <message>
        <source>The game cannot draw %1 as it is written. Check its file.</source>
        <translation>Игра не может нарисовать %1 в таком виде. Проверьте его файл.</translation>
    </message>
    <message>
        <source>The level uses %1 in two ways with different definitions. A script holds only one, so this one is left out.</source>
        <translation>Уровень использует %1 двумя способами с разными определениями. Скрипт вмещает только одно, поэтому это пропущено.</translation>
    </message>
    <message>
        <source>%1 has errors, so it cannot be written as a script.</source>
        <translation>В %1 есть ошибки, поэтому его нельзя записать как скрипт.</translation>
    </message>
    <message>
        <source>%1 was not written, because some materials cannot be packed.</source>
        <translation>%1 не записан, потому что некоторые материалы нельзя упаковать.</translation>
    </message>
    <message>
        <source>It is damaged: it holds more data than %1×%2 pixels can have.</source>
        <translation>Файл повреждён: данных в нём больше, чем бывает у %1×%2 пикс.</translation>
    </message>
    <message>
        <source>The form ends here. The other lines are in the text.</source>
        <translation>Форма на этом кончается. Остальные строки — в тексте.</translation>
    </message>
    <message>
        <source>For now the game does not use this copy.</source>
        <translation>Пока что игра эту копию не использует.</translation>
    </message>
    <message>
        <source>A stage has more than four tcMods, so no level that uses the material loads.</source>
        <translation>В стадии больше четырёх tcMod, поэтому ни один уровень с этим материалом не загружается.</translation>
    </message>
    <message>
        <source>A blendFunc has one factor, which ends the game when the surface is drawn.</source>
        <translation>У blendFunc один множитель, что завершает игру при отрисовке поверхности.</translation>
    </message>
    <message>
        <source>A noise wave anywhere but in rgbGen ends the game when the surface is drawn.</source>
        <translation>Волна noise вне rgbGen завершает игру при отрисовке поверхности.</translation>
    </message>
    <message>
        <source>A wave has no shape, which ends the game when the surface is drawn.</source>
        <translation>У волны нет формы, что завершает игру при отрисовке поверхности.</translation>
    </message>
    <message>
        <source>The game lists a script that it cannot open, and does not start.</source>
        <translation>Игра находит скрипт, который не может открыть, и не запускается.</translation>
    </message>
    <message>
        <source>A brace is missing or has no partner.</source>
        <translation>Скобка пропущена или не имеет пары.</translation>
    </message>
    <message>
        <source>A brace touches a word, so the game does not count it.</source>
        <translation>Скобка примыкает к слову, поэтому игра её не учитывает.</translation>
    </message>
    <message>
        <source>A comment touches a brace or a name, so the game reads it as words.</source>
        <translation>Комментарий примыкает к скобке или имени, поэтому игра читает его как слова.</translation>
    </message>
    <message>
        <source>Text stands between materials, or a name has two words.</source>
        <translation>Между материалами стоит текст, или имя состоит из двух слов.</translation>
    </message>
    <message>
        <source>A comment or quote is never closed, which can hide other files&apos; materials too.</source>
        <translation>Комментарий или кавычка не закрыты, что может скрыть и материалы других файлов.</translation>
    </message>
    <message>
        <source>The file has a NUL byte, at which the game stops reading.</source>
        <translation>В файле есть байт NUL, на котором игра прекращает чтение.</translation>
    </message>
    <message>
        <source>A word is no keyword: a typo, or another engine&apos;s.</source>
        <translation>Слово не является ключевым: это опечатка или слово другого движка.</translation>
    </message>
    <message>
        <source>A stage&apos;s keyword stands outside a stage, or a material&apos;s inside one.</source>
        <translation>Ключевое слово стадии стоит вне стадии, или слово материала — внутри неё.</translation>
    </message>
    <message>
        <source>A line has more arguments than its keyword takes.</source>
        <translation>В строке больше аргументов, чем принимает её ключевое слово.</translation>
    </message>
    <message>
        <source>A line lacks an argument, or has it on the next line.</source>
        <translation>В строке не хватает аргумента, или он стоит на следующей строке.</translation>
    </message>
    <message>
        <source>A vector is not written as ( x y z ), with spaces.</source>
        <translation>Вектор записан не как ( x y z ) с пробелами.</translation>
    </message>
    <message>
        <source>A keyword that takes the rest of its line takes a brace with it.</source>
        <translation>Ключевое слово, забирающее остаток строки, забирает и скобку.</translation>
    </message>
    <message>
        <source>An image does not exist, so the game draws its dark grid.</source>
        <translation>Изображения не существует, поэтому игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>$lightmap or $whiteImage follows another keyword than map.</source>
        <translation>$lightmap или $whiteImage стоит не после map.</translation>
    </message>
    <message>
        <source>A material has more than eight stages.</source>
        <translation>У материала больше восьми стадий.</translation>
    </message>
    <message>
        <source>A material has more than three deforms.</source>
        <translation>У материала больше трёх деформаций.</translation>
    </message>
    <message>
        <source>A stage has a second nextBundle.</source>
        <translation>В стадии есть второй nextBundle.</translation>
    </message>
    <message>
        <source>An if, else or endif has no partner.</source>
        <translation>У if, else или endif нет пары.</translation>
    </message>
    <message>
        <source>q3map_sun has fewer than six numbers, and takes the next line with it.</source>
        <translation>У q3map_sun меньше шести чисел, и он забирает следующую строку.</translation>
    </message>
    <message>
        <source>A value is not one that its keyword or key takes.</source>
        <translation>Значение не подходит своему ключевому слову или ключу.</translation>
    </message>
    <message>
        <source>A material that is drawn has no stage.</source>
        <translation>У рисуемого материала нет стадий.</translation>
    </message>
    <message>
        <source>A name has an extension or a backslash, or is too long, so nothing finds it.</source>
        <translation>В имени есть расширение или обратная косая черта либо оно слишком длинное, поэтому его ничто не находит.</translation>
    </message>
    <message>
        <source>A name is defined more than once.</source>
        <translation>Имя определено больше одного раза.</translation>
    </message>
    <message>
        <source>A script is missing from shaderlist.txt, so the map tools skip it.</source>
        <translation>Скрипта нет в shaderlist.txt, поэтому инструменты для карт его пропускают.</translation>
    </message>
    <message>
        <source>A script starts with a byte order mark, which some builds and tools trip over.</source>
        <translation>Скрипт начинается с метки порядка байтов, на которой спотыкаются некоторые сборки и инструменты.</translation>
    </message>
    <message>
        <source>A number is not plain, so the game reads something else.</source>
        <translation>Число записано необычно, поэтому игра читает нечто другое.</translation>
    </message>
    <message>
        <source>A constant lies outside 0 to 1, and wraps around.</source>
        <translation>Константа лежит вне диапазона от 0 до 1 и переполняется.</translation>
    </message>
    <message>
        <source>A blend factor is unknown or not valid on its side, and becomes GL_ONE.</source>
        <translation>Множитель смешивания неизвестен или недопустим на своём месте и становится GL_ONE.</translation>
    </message>
    <message>
        <source>A sort is neither a name nor a number.</source>
        <translation>Сортировка — не имя и не число.</translation>
    </message>
    <message>
        <source>A tcMod is unknown or incomplete, which stops those after it.</source>
        <translation>tcMod неизвестен или неполон, что отключает следующие.</translation>
    </message>
    <message>
        <source>tcMod turb has a wave shape, which shifts its numbers.</source>
        <translation>У tcMod turb указана форма волны, что сдвигает его числа.</translation>
    </message>
    <message>
        <source>A stretch wave reaches 0.</source>
        <translation>Волна stretch достигает 0.</translation>
    </message>
    <message>
        <source>An animMap starts with an image in place of its rate.</source>
        <translation>animMap начинается с изображения вместо частоты.</translation>
    </message>
    <message>
        <source>An animation has more frames than the engine keeps.</source>
        <translation>В анимации больше кадров, чем сохраняет движок.</translation>
    </message>
    <message>
        <source>A stage has no image, which hides it and all later stages.</source>
        <translation>У стадии нет изображения, что скрывает её и все следующие.</translation>
    </message>
    <message>
        <source>A stage names a second image, which replaces the first.</source>
        <translation>В стадии названо второе изображение, заменяющее первое.</translation>
    </message>
    <message>
        <source>A later stage neither blends nor cuts out, and hides those before it.</source>
        <translation>Поздняя стадия не смешивается и ничего не вырезает, а потому скрывает предыдущие.</translation>
    </message>
    <message>
        <source>noPicMip or noMipMaps stands after all the images.</source>
        <translation>noPicMip или noMipMaps стоит после всех изображений.</translation>
    </message>
    <message>
        <source>One spelling of an image is used with different clamp or mipmap settings.</source>
        <translation>Одно написание изображения используется с разными настройками повторения или мип-уровней.</translation>
    </message>
    <message>
        <source>An image&apos;s capitals differ from those of its loose file.</source>
        <translation>Регистр букв в имени изображения не такой, как у его неупакованного файла.</translation>
    </message>
    <message>
        <source>$lightmap is used where there is none.</source>
        <translation>$lightmap используется там, где карты освещения нет.</translation>
    </message>
    <message>
        <source>A stage over a cut-out also tints its holes.</source>
        <translation>Стадия поверх вырезов окрашивает и отверстия.</translation>
    </message>
    <message>
        <source>A stage tests for equal depth, and no stage before it writes depth.</source>
        <translation>Стадия проверяет равенство глубины, но ни одна предыдущая глубину не пишет.</translation>
    </message>
    <message>
        <source>Nothing reads a stage&apos;s alpha.</source>
        <translation>Альфу стадии ничто не читает.</translation>
    </message>
    <message>
        <source>A constant alpha is too low ever to pass the stage&apos;s alpha test.</source>
        <translation>Постоянная альфа слишком мала, чтобы пройти альфа-тест стадии.</translation>
    </message>
    <message>
        <source>The first two stages are merged, and the second one&apos;s constant is lost.</source>
        <translation>Первые две стадии объединяются, и константа второй теряется.</translation>
    </message>
    <message>
        <source>The base stage is marked as detail.</source>
        <translation>Основная стадия помечена как detail.</translation>
    </message>
    <message>
        <source>skyParms has fewer than three arguments, so the material is no sky.</source>
        <translation>У skyParms меньше трёх аргументов, поэтому материал не является небом.</translation>
    </message>
    <message>
        <source>One of skyParms and surfaceParm sky is missing.</source>
        <translation>Не хватает либо skyParms, либо surfaceParm sky.</translation>
    </message>
    <message>
        <source>A face of a sky box does not exist.</source>
        <translation>Одной из граней скайбокса не существует.</translation>
    </message>
    <message>
        <source>One of fogParms and surfaceParm fog is missing.</source>
        <translation>Не хватает либо fogParms, либо surfaceParm fog.</translation>
    </message>
    <message>
        <source>An opaque lightmap stage has no rgbGen identity, and is dimmed under overbright.</source>
        <translation>У непрозрачной стадии с картой освещения нет rgbGen identity, и при overbright она тускнеет.</translation>
    </message>
    <message>
        <source>A material for walls has no lightmap stage.</source>
        <translation>У материала для стен нет стадии с картой освещения.</translation>
    </message>
    <message>
        <source>A translucent stage does not fade in fog.</source>
        <translation>Полупрозрачная стадия не угасает в тумане.</translation>
    </message>
    <message>
        <source>A sort on a sky or on a material without stages has no effect.</source>
        <translation>sort не действует на небо и на материал без стадий.</translation>
    </message>
    <message>
        <source>cull front is no value in Quake 3, and prints a warning.</source>
        <translation>Значения cull front в Quake 3 нет, и оно вызывает предупреждение.</translation>
    </message>
    <message>
        <source>Older engines lose this alphaGen entity.</source>
        <translation>Старые движки теряют этот alphaGen entity.</translation>
    </message>
    <message>
        <source>The game acts on a line that Lacquer neither draws nor converts.</source>
        <translation>Игра учитывает строку, которую Lacquer не рисует и не преобразует.</translation>
    </message>
    <message>
        <source>An explicit file is not TOML.</source>
        <translation>Явный файл не является TOML.</translation>
    </message>
    <message>
        <source>An explicit file has another format name.</source>
        <translation>У явного файла другое имя формата.</translation>
    </message>
    <message>
        <source>An explicit file is of a newer version than Lacquer knows.</source>
        <translation>Версия явного файла новее той, что знает Lacquer.</translation>
    </message>
    <message>
        <source>A key of the explicit format is missing.</source>
        <translation>Отсутствует ключ явного формата.</translation>
    </message>
    <message>
        <source>A key is not part of the explicit format.</source>
        <translation>Ключ не входит в явный формат.</translation>
    </message>
    <message>
        <source>A value has the wrong type.</source>
        <translation>У значения неверный тип.</translation>
    </message>
    <message>
        <source>A list has the wrong length.</source>
        <translation>У списка неверная длина.</translation>
    </message>
    <message>
        <source>A number lies outside its range.</source>
        <translation>Число лежит вне своего диапазона.</translation>
    </message>
    <message>
        <source>A feature is listed twice.</source>
        <translation>Свойство указано дважды.</translation>
    </message>
    <message>
        <source>An explicit file defines a name twice for one usage.</source>
        <translation>Явный файл дважды определяет имя для одного применения.</translation>
    </message>
    <message>
        <source>The game never reads this file, because %1 has one of the same name.</source>
        <translation>Игра не читает этот файл, потому что в %1 есть файл с тем же именем.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in %2. The game does not mind, but the level editor and the map compiler skip this script.</source>
        <translation>«%1» нет в %2. Игре это не мешает, но редактор уровней и компилятор карт пропускают этот скрипт.</translation>
    </message>
    <message>
        <source>Its entry on line %1 is commented out.</source>
        <translation>Его запись в строке %1 закомментирована.</translation>
    </message>
    <message>
        <source>Add it to the list</source>
        <translation>Добавить в список</translation>
    </message>
    <message>
        <source>A name can have only %1 bytes, so the game never uses this definition.</source>
        <translation>Имя не может быть длиннее %1 байт, поэтому игра не использует это определение.</translation>
    </message>
    <message>
        <source>The game drops the extension from a name before it looks for it, so it never finds this definition.</source>
        <translation>Перед поиском игра отбрасывает расширение имени, поэтому не находит это определение.</translation>
    </message>
    <message>
        <source>Levels spell names with &apos;/&apos;, which the game does not take for &apos;\&apos;, so they do not find this definition.</source>
        <translation>Уровни пишут имена через «/», а игра не приравнивает его к «\», поэтому они не находят это определение.</translation>
    </message>
    <message>
        <source>A script&apos;s path can have only %1 bytes, and &apos;%2&apos; has more.</source>
        <translation>Путь скрипта не может быть длиннее %1 байт, а «%2» длиннее.</translation>
    </message>
    <message>
        <source>The game takes &apos;%1&apos; for a script, because its folder starts with &apos;scripts&apos;, and then cannot open it.</source>
        <translation>Игра принимает «%1» за скрипт, потому что имя его папки начинается со «scripts», а затем не может его открыть.</translation>
    </message>
    <message>
        <source>The game does not start.</source>
        <translation>Игра не запускается.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark. The game on a PC skips it, but builds for ARM and some tools lose the whole file.</source>
        <translation>Файл начинается с метки порядка байтов. Игра на ПК её пропускает, но сборки для ARM и некоторые инструменты теряют весь файл.</translation>
    </message>
    <message>
        <source>This definition is never used.</source>
        <translation>Это определение никогда не используется.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is also defined on line %2 of %3.</source>
        <translation>«%1» определён также в строке %2 файла %3.</translation>
    </message>
    <message>
        <source>There is a similar file, %1.</source>
        <translation>Есть похожий файл: %1.</translation>
    </message>
    <message>
        <source>The file is spelled &apos;%1&apos;. Until it is packed, the game on Linux does not find it under other capitals.</source>
        <translation>Файл называется «%1». Пока он не упакован, игра в Linux не найдёт его с другим регистром букв.</translation>
    </message>
    <message>
        <source>The game drops the line breaks in this comment, so &apos;%1&apos; after it continues the line before it.</source>
        <translation>Игра отбрасывает переводы строк в этом комментарии, поэтому «%1» после него продолжает предыдущую строку.</translation>
    </message>
    <message>
        <source>Start a new line after the comment</source>
        <translation>Начать новую строку после комментария</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a keyword of its own, and does nothing as a surfaceParm.</source>
        <translation>«%1» — самостоятельное ключевое слово, а как surfaceParm оно ничего не делает.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; affects only the images named after it, and there are none.</source>
        <translation>«%1» влияет только на изображения, названные после него, а таких нет.</translation>
    </message>
    <message>
        <source>Move it above the stages</source>
        <translation>Перенести выше стадий</translation>
    </message>
    <message>
        <source>The game ignores &apos;%1&apos; on a sky, and on a material without stages.</source>
        <translation>Игра игнорирует «%1» у неба и у материала без стадий.</translation>
    </message>
    <message>
        <source>This material has no stage, so wherever it is visible the game draws its dark grid. Add a stage, or &apos;surfaceParm nodraw&apos;.</source>
        <translation>У этого материала нет стадий, поэтому везде, где он виден, игра рисует тёмную сетку. Добавьте стадию или «surfaceParm nodraw».</translation>
    </message>
    <message>
        <source>Without &apos;surfaceParm sky&apos;, the map compiler lets no sun or sky light in here.</source>
        <translation>Без «surfaceParm sky» компилятор карт не пропускает здесь свет солнца и неба.</translation>
    </message>
    <message>
        <source>Without &apos;skyParms&apos;, the game draws this as an ordinary surface and not as a sky.</source>
        <translation>Без «skyParms» игра рисует это как обычную поверхность, а не как небо.</translation>
    </message>
    <message>
        <source>Without &apos;surfaceParm fog&apos;, the map compiler makes no fog volume of this.</source>
        <translation>Без «surfaceParm fog» компилятор карт не делает из этого объём тумана.</translation>
    </message>
    <message>
        <source>Without &apos;fogParms&apos;, the fog is black and opaque at once.</source>
        <translation>Без «fogParms» туман чёрный и сразу непрозрачный.</translation>
    </message>
    <message>
        <source>With &apos;%1&apos; the surface has no lightmap, so this stage is plain white and the surface is unlit.</source>
        <translation>С «%1» у поверхности нет карты освещения, поэтому эта стадия чисто белая, а поверхность не освещена.</translation>
    </message>
    <message>
        <source>Only models use this material, and they have no lightmap, so this stage is plain white. Light them with &apos;rgbGen lightingDiffuse&apos;.</source>
        <translation>Этот материал используют только модели, а у них нет карты освещения, поэтому стадия чисто белая. Освещайте их через «rgbGen lightingDiffuse».</translation>
    </message>
    <message>
        <source>No stage uses $lightmap, so a wall with this material is unlit and still takes up lightmap space.</source>
        <translation>Ни одна стадия не использует $lightmap, поэтому стена с этим материалом не освещена, но занимает место в карте освещения.</translation>
    </message>
    <message>
        <source>Without &apos;alphaGen portal&apos; and a range, this works as a mirror but never shows a camera&apos;s view.</source>
        <translation>Без «alphaGen portal» с дальностью это работает как зеркало, но не показывает вид камеры.</translation>
    </message>
    <message>
        <source>Without &apos;rgbGen identity&apos;, this lightmap is half as bright as on other walls when overbright is on.</source>
        <translation>Без «rgbGen identity» эта карта освещения при overbright вдвое темнее, чем на других стенах.</translation>
    </message>
    <message>
        <source>Engines older than ioquake3 lose &apos;alphaGen entity&apos; under &apos;rgbGen identity&apos; and &apos;lightingDiffuse&apos;.</source>
        <translation>Движки старше ioquake3 теряют «alphaGen entity» при «rgbGen identity» и «lightingDiffuse».</translation>
    </message>
    <message>
        <source>The game loads &apos;%1&apos; at start-up, with other clamp or mipmap settings.</source>
        <translation>Игра загружает «%1» при запуске с другими настройками повторения или мип-уровней.</translation>
    </message>
    <message>
        <source>This stage neither blends nor cuts out, so it hides the stages before it. Give it a blendFunc.</source>
        <translation>Эта стадия не смешивается и ничего не вырезает, поэтому скрывает предыдущие. Добавьте ей blendFunc.</translation>
    </message>
    <message>
        <source>The base stage is marked as detail, so without detail textures the material is transparent or gone.</source>
        <translation>Основная стадия помечена как detail, поэтому без детальных текстур материал прозрачен или исчезает.</translation>
    </message>
    <message>
        <source>This stage is drawn only at equal depth, and no stage before it writes depth, so it stays invisible. Add depthWrite to the first stage.</source>
        <translation>Эта стадия рисуется только при равной глубине, а ни одна предыдущая глубину не пишет, поэтому она невидима. Добавьте depthWrite в первую стадию.</translation>
    </message>
    <message>
        <source>This stage also tints the holes that the first stage cuts out. Add &apos;depthFunc equal&apos; to it.</source>
        <translation>Эта стадия окрашивает и отверстия, вырезанные первой. Добавьте ей «depthFunc equal».</translation>
    </message>
    <message>
        <source>Nothing reads this alpha: the stage has no alpha test, and its blend uses no alpha.</source>
        <translation>Эту альфу ничто не читает: у стадии нет альфа-теста, а её смешивание альфу не использует.</translation>
    </message>
    <message>
        <source>This wave reaches 0, where the image collapses for a moment. Keep the base above the amplitude.</source>
        <translation>Эта волна достигает 0, и изображение на миг схлопывается. Держите основу выше амплитуды.</translation>
    </message>
    <message>
        <source>Fog neither covers this material nor fades this stage, so it stands out in fog. The blends &apos;add&apos; and &apos;blend&apos; fade.</source>
        <translation>Туман не покрывает этот материал и не гасит эту стадию, поэтому она выделяется в тумане. Смешивания «add» и «blend» гаснут.</translation>
    </message>
    <message>
        <source>So the game draws no box for this sky.</source>
        <translation>Поэтому игра не рисует скайбокс для этого неба.</translation>
    </message>
    <message>
        <source>The game can hold only 2048 images.</source>
        <translation>Игра вмещает только 2048 изображений.</translation>
    </message>
    <message>
        <source>The game can hold only %1 images.</source>
        <translation>Изображений в игре может быть не больше %1.</translation>
    </message>
    <message>
        <source>%1 cannot draw bloom, so the picture has none.</source>
        <translation>%1 не умеет рисовать блум, поэтому на картинке его нет.</translation>
    </message>
    <message>
        <source>Give either INPUT and NAME, or INPUT and --scene, or --shots.</source>
        <translation>Укажите либо INPUT и NAME, либо INPUT и --scene, либо --shots.</translation>
    </message>
    <message>
        <source>A scene has its own objects, so it takes no --shape, --model, --skin or --map.</source>
        <translation>У сцены свои объекты, поэтому она не принимает --shape, --model, --skin и --map.</translation>
    </message>
    <message>
        <source>A level has its own sky, so --map and --shots take no --sky.</source>
        <translation>У уровня своё небо, поэтому --map и --shots не принимают --sky.</translation>
    </message>
    <message>
        <source>--bloom-threshold takes 0 to 1, and --bloom-strength 0 to %1.</source>
        <translation>--bloom-threshold принимает от 0 до 1, а --bloom-strength — от 0 до %1.</translation>
    </message>
    <message>
        <source>A scene has its own lights, so it takes no option for them.</source>
        <translation>У сцены свои источники света, поэтому параметров для них она не принимает.</translation>
    </message>
    <message>
        <source>There are more problems than the limit of %1, so Lacquer stops here.</source>
        <translation>Число проблем превышает предел %1, поэтому Lacquer здесь останавливается.</translation>
    </message>
    <message>
        <source>Two sources have a script of one name, so the weaker one is never read.</source>
        <translation>В двух источниках есть скрипт с одним именем, поэтому менее приоритетный не читается.</translation>
    </message>
    <message>
        <source>A comment joins the lines before and after it.</source>
        <translation>Комментарий соединяет строки до и после него.</translation>
    </message>
    <message>
        <source>A depth fade lacks a number, or the material cannot have one.</source>
        <translation>У затухания по глубине не хватает числа, или у этого материала его быть не может.</translation>
    </message>
    <message>
        <source>A line for the map tools is misspelt, so they skip it.</source>
        <translation>В строке для инструментов для карт опечатка, поэтому они её пропускают.</translation>
    </message>
    <message>
        <source>A portal has no range, so it works only as a mirror. A plain mirror is not reported.</source>
        <translation>У портала нет дальности, поэтому он работает только как зеркало. Об обычном зеркале не сообщается.</translation>
    </message>
    <message>
        <source>This file hides the one of the same name in %1. Give it another name.</source>
        <translation>Этот файл перекрывает одноимённый в %1. Дайте ему другое имя.</translation>
    </message>
    <message>
        <source>Materials that only the hidden copy defines: %1, such as &apos;%2&apos;.</source>
        <translation>Материалов, определённых только в перекрытой копии: %1, например «%2».</translation>
    </message>
    <message>
        <source>This line ends with a carriage return alone, so for the game the comment goes on and hides the lines after it.</source>
        <translation>Эта строка кончается одним возвратом каретки, поэтому для игры комментарий продолжается и скрывает следующие строки.</translation>
    </message>
    <message>
        <source>End the lines with line feeds</source>
        <translation>Завершить строки переводом строки</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is clamped here and repeats in &apos;%2&apos;.</source>
        <translation>«%1» здесь не повторяется, а в «%2» повторяется.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; repeats here and is clamped in &apos;%2&apos;.</source>
        <translation>«%1» здесь повторяется, а в «%2» — нет.</translation>
    </message>
    <message>
        <source>The result is too large: the limit is %1 MiB. Convert fewer files at once.</source>
        <translation>Результат слишком велик: предел — %1 МиБ. Преобразуйте меньше файлов за раз.</translation>
    </message>
    <message>
        <source>%1 wraps and filters as &apos;%2&apos; says, which loads it first.</source>
        <translation>Повторение и фильтрацию %1 определяет «%2», который загружает его первым.</translation>
    </message>
    <message>
        <source>Its clouds are at the height of &apos;%1&apos;, the sky that loads last.</source>
        <translation>Высота его облаков — как у «%1», неба, которое загружается последним.</translation>
    </message>
    <message>
        <source>%1 is left out: with it the game has too many files, and the limit is %2.</source>
        <translation>%1 пропущен: с ним в игре слишком много файлов, а предел — %2.</translation>
    </message>
    <message>
        <source>It has too many words: the limit is %1.</source>
        <translation>В файле слишком много слов: предел — %1.</translation>
    </message>
    <message>
        <source>It has too many materials: the limit is %1.</source>
        <translation>В файле слишком много материалов: предел — %1.</translation>
    </message>
    <message>
        <source>One of its materials is too long: the limit is %1 bytes.</source>
        <translation>Один из материалов файла слишком длинный: предел — %1 байт.</translation>
    </message>
    <message>
        <source>The game&apos;s scripts together are too large: the limit is %1 MiB of memory. The largest of those read is %2.</source>
        <translation>Скрипты игры в сумме слишком велики: предел — %1 МиБ памяти. Самый большой из прочитанных — %2.</translation>
    </message>
    <message>
        <source>Lowers the vertex alpha with distance, and leaves out what has faded.</source>
        <translation>Уменьшает альфу вершин с расстоянием и не рисует то, что угасло.</translation>
    </message>
    <message>
        <source>The distance at which the alpha is still 1.</source>
        <translation>Расстояние, на котором альфа ещё равна 1.</translation>
    </message>
    <message>
        <source>The distance at which the alpha is 0.</source>
        <translation>Расстояние, на котором альфа равна 0.</translation>
    </message>
    <message>
        <source>The lowest alpha that is drawn.</source>
        <translation>Наименьшая альфа, которая ещё рисуется.</translation>
    </message>
    <message>
        <source>Thickens evenly. Nothing is drawn beyond its end.</source>
        <translation>Густеет равномерно. За его концом ничего не рисуется.</translation>
    </message>
    <message>
        <source>Thickens as real haze does.</source>
        <translation>Густеет как настоящая дымка.</translation>
    </message>
    <message>
        <source>The share of light that is lost in each world unit.</source>
        <translation>Доля света, теряемая на каждой единице мира.</translation>
    </message>
    <message>
        <source>As thick as the fog over the whole level.</source>
        <translation>Такой же густой, как туман на всём уровне.</translation>
    </message>
    <message>
        <source>Fog over the whole level.</source>
        <translation>Туман на всём уровне.</translation>
    </message>
    <message>
        <source>Shows the sun on the sky.</source>
        <translation>Показывает солнце на небе.</translation>
    </message>
    <message>
        <source>What its width is multiplied by.</source>
        <translation>Множитель его ширины.</translation>
    </message>
    <message>
        <source>Scales the light on all models of the level.</source>
        <translation>Масштабирует свет на всех моделях уровня.</translation>
    </message>
    <message>
        <source>Alpha 0, for a stage that blends by its alpha.</source>
        <translation>Альфа 0, для стадии со смешиванием по альфе.</translation>
    </message>
    <message>
        <source>Black, for a stage that adds.</source>
        <translation>Чёрный, для стадии со сложением.</translation>
    </message>
    <message>
        <source>White, for a stage that multiplies.</source>
        <translation>Белый, для стадии с умножением.</translation>
    </message>
    <message>
        <source>Black with alpha 0, for an image whose colour is already multiplied by its alpha.</source>
        <translation>Чёрный с альфой 0, для изображения, цвет которого уже умножен на альфу.</translation>
    </message>
    <message>
        <source>Lights each pixel, by the surface&apos;s own light and by dynamic lights.</source>
        <translation>Освещает каждый пиксель собственным светом поверхности и динамическим светом.</translation>
    </message>
    <message>
        <source>0 is polished and 1 is like chalk.</source>
        <translation>0 — полированная поверхность, 1 — как мел.</translation>
    </message>
    <message>
        <source>Multiplies the light that comes from all sides.</source>
        <translation>Умножает свет, приходящий со всех сторон.</translation>
    </message>
    <message>
        <source>Multiplies the light that the surface scatters.</source>
        <translation>Умножает свет, который поверхность рассеивает.</translation>
    </message>
    <message>
        <source>Multiplies the highlights.</source>
        <translation>Умножает блики.</translation>
    </message>
    <message>
        <source>The share of light that is mirrored: about 0.04 for stone, its colour for a metal.</source>
        <translation>Доля зеркально отражённого света: около 0.04 у камня, у металла — его цвет.</translation>
    </message>
    <message>
        <source>Gives a lit stage bumps. Red leans to the image&apos;s right, green to its bottom.</source>
        <translation>Придаёт освещаемой стадии рельеф. Красный наклоняет к правому краю изображения, зелёный — к нижнему.</translation>
    </message>
    <message>
        <source>Multiplies a lit stage&apos;s reflectance. A lower alpha makes it rougher.</source>
        <translation>Умножает отражательную способность освещаемой стадии. Чем меньше альфа, тем она шероховатее.</translation>
    </message>
    <message>
        <source>Shifts a lit stage&apos;s images as if the dark parts lay deeper.</source>
        <translation>Сдвигает изображения освещаемой стадии так, будто тёмные части лежат глубже.</translation>
    </message>
    <message>
        <source>The channel that holds the height.</source>
        <translation>Канал, в котором хранится высота.</translation>
    </message>
    <message>
        <source>How deep black lies, in image widths.</source>
        <translation>Глубина чёрного, в ширинах изображения.</translation>
    </message>
    <message>
        <source>Fades the stage where it meets opaque surfaces, for smoke and flame.</source>
        <translation>Плавно скрывает стадию у непрозрачных поверхностей, для дыма и пламени.</translation>
    </message>
    <message>
        <source>The gap over which it fades, in world units.</source>
        <translation>Зазор, на котором она затухает, в единицах мира.</translation>
    </message>
    <message>
        <source>What is added to the gap.</source>
        <translation>Что прибавляется к зазору.</translation>
    </message>
    <message>
        <source>What a pixel becomes as it fades.</source>
        <translation>Во что превращается пиксель при затухании.</translation>
    </message>
    <message>
        <source>Draws fog right after this stage, so that later stages shine through it.</source>
        <translation>Рисует туман сразу после этой стадии, так что следующие стадии светят сквозь него.</translation>
    </message>
    <message>
        <source>A wave starts with its shape, such as &apos;sin&apos;.</source>
        <translation>Волна начинается с формы, например «sin».</translation>
    </message>
    <message>
        <source>The map tools do not know &apos;%1&apos;, so this line does nothing.</source>
        <translation>Инструменты для карт не знают «%1», поэтому эта строка ничего не делает.</translation>
    </message>
    <message>
        <source>A level aims a camera through this portal, but without &apos;alphaGen portal&apos; and a range the game never shows its view.</source>
        <translation>Уровень направляет через этот портал камеру, но без «alphaGen portal» с дальностью игра не показывает её вид.</translation>
    </message>
    <message>
        <source>This block has no name, and lies in no material.</source>
        <translation>У этого блока нет имени, и он не входит ни в один материал.</translation>
    </message>
    <message>
        <source>The &apos;//&apos; above hides only its own line: put &apos;/*&apos; and &apos;*/&apos; around a whole material to turn it off.</source>
        <translation>«//» выше скрывает только свою строку: чтобы отключить весь материал, заключите его между «/*» и «*/».</translation>
    </message>
    <message>
        <source>across</source>
        <translation>по горизонтали</translation>
    </message>
    <message>
        <source>down</source>
        <translation>по вертикали</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>глубина</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>глянец</translation>
    </message>
    <message>
        <source>Multiplies that part of the colour. A number is previewed, an expression is not.</source>
        <translation>Умножает эту составляющую цвета. Число видно в предпросмотре, выражение — нет.</translation>
    </message>
    <message>
        <source>An image that shines by itself, whatever the light.</source>
        <translation>Изображение, которое светится само при любом освещении.</translation>
    </message>
    <message>
        <source>The surface&apos;s colour, which is lit pixel by pixel.</source>
        <translation>Цвет поверхности, освещаемый попиксельно.</translation>
    </message>
    <message>
        <source>The height of the surface, from black to white.</source>
        <translation>Высота поверхности, от чёрного до белого.</translation>
    </message>
    <message>
        <source>This line names the same image as &apos;%1&apos; above it, which can go.</source>
        <translation>Эта строка называет то же изображение, что и строка «%1» выше, которую можно удалить.</translation>
    </message>
    <message>
        <source>The distance must be above 0.</source>
        <translation>Расстояние должно быть больше 0.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a distance above 0, and a bias.</source>
        <translation>Для «%1» нужны расстояние больше 0 и смещение.</translation>
    </message>
    <message>
        <source>The game looks for a sky box named &apos;%1&apos;, finds none and draws none. &apos;-&apos; says that directly.</source>
        <translation>Игра ищет скайбокс с именем «%1», не находит и не рисует его. «-» говорит то же напрямую.</translation>
    </message>
    <message>
        <source>Divide by 255</source>
        <translation>Разделить на 255</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>смещение</translation>
    </message>
    <message>
        <source>In CNQ3, fades smoke or flame where it meets other surfaces. Other engines skip the line.</source>
        <translation>В CNQ3 плавно скрывает дым или пламя у других поверхностей. Остальные движки пропускают эту строку.</translation>
    </message>
    <message>
        <source>For a depth fade, no stage may write depth.</source>
        <translation>Для затухания по глубине ни одна стадия не должна записывать глубину.</translation>
    </message>
    <message>
        <source>For a depth fade, the material must be sorted after opaque ones.</source>
        <translation>Для затухания по глубине материал должен идти после непрозрачных.</translation>
    </message>
    <message>
        <source>Give &apos;%1&apos; a line of its own</source>
        <translation>Перенести «%1» на отдельную строку</translation>
    </message>
    <message>
        <source>Is &apos;%1&apos; missing before it?</source>
        <translation>Не пропущено ли перед ним «%1»?</translation>
    </message>
    <message>
        <source>%1 is lit pixel by pixel, which this target cannot do. It gets plain light, with no bumps or highlights.</source>
        <translation>%1 освещается попиксельно, чего эта платформа не умеет. Он получает простой свет, без рельефа и бликов.</translation>
    </message>
    <message>
        <source>%1 fades by depth, which this target cannot do. It meets other surfaces in a hard edge.</source>
        <translation>%1 затухает по глубине, чего эта платформа не умеет. Его граница с другими поверхностями будет резкой.</translation>
    </message>
    <message>
        <source>%1 has a blurred glow, which this target leaves out.</source>
        <translation>У %1 есть размытое свечение, которое эта платформа не рисует.</translation>
    </message>
    <message>
        <source>The game has no sky named %1.</source>
        <translation>В игре нет неба с именем %1.</translation>
    </message>
    <message>
        <source>The game does not accept the sky %1, so it cannot be the backdrop.</source>
        <translation>Игра не принимает небо %1, поэтому оно не может быть фоном.</translation>
    </message>
    <message>
        <source>%1 is not a sky, so it cannot be the backdrop.</source>
        <translation>%1 — не небо, поэтому не может быть фоном.</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 objects.</source>
        <translation>Объектов в сцене может быть не больше %1.</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 lights.</source>
        <translation>Источников света в сцене может быть не больше %1.</translation>
    </message>
    <message>
        <source>A scene&apos;s plumes can hold at most %1 particles in all.</source>
        <translation>Частиц во всех столбах дыма сцены может быть не больше %1.</translation>
    </message>
    <message>
        <source>The vertex and entity colour, for materials that use one.</source>
        <translation>Цвет вершин и сущности для материалов, которые его используют.</translation>
    </message>
    <message>
        <source>Tints the light on the shape. Its opacity is the vertices&apos; alpha.</source>
        <translation>Окрашивает свет на фигуре. Непрозрачность задаёт альфу вершин.</translation>
    </message>
    <message>
        <source>The light&apos;s colour.</source>
        <translation>Цвет света.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повторение</translation>
    </message>
    <message>
        <source>How often the texture repeats, across and down.</source>
        <translation>Сколько раз повторяется текстура по горизонтали и по вертикали.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Width and height.</source>
        <translation>Ширина и высота.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Another number gives another shape.</source>
        <translation>Другое число даёт другую форму.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>A material, an image or a RoQ video. Without one it is a plain rectangle.</source>
        <translation>Материал, изображение или видео RoQ. Без них это простой прямоугольник.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Along its own X, Y and Z.</source>
        <translation>По собственным осям X, Y и Z.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>1 is the model&apos;s own size.</source>
        <translation>1 — собственный размер модели.</translation>
    </message>
    <message>
        <source>Half of the sprite&apos;s width.</source>
        <translation>Половина ширины спрайта.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>How far the particles rise.</source>
        <translation>Как высоко поднимаются частицы.</translation>
    </message>
    <message>
        <source>Half of a particle&apos;s width, at the top.</source>
        <translation>Половина ширины частицы в верхней точке.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Частицы</translation>
    </message>
    <message>
        <source>How many are in the air at once.</source>
        <translation>Сколько их в воздухе одновременно.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Время жизни</translation>
    </message>
    <message>
        <source>The seconds that a particle takes to rise.</source>
        <translation>За сколько секунд частица поднимается.</translation>
    </message>
    <message>
        <source>How far the light reaches.</source>
        <translation>Как далеко достаёт свет.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Стиль</translation>
    </message>
    <message>
        <source>A light brightens surfaces, or is a glowing sphere (flash blend), or both.</source>
        <translation>Источник освещает поверхности, выглядит как светящаяся сфера (flash blend) или делает и то и другое.</translation>
    </message>
    <message>
        <source>A material or an image. Without one, a plain material stands in.</source>
        <translation>Материал или изображение. Без них используется простой материал.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>An MD3, MDC, IQM or Ghoul 2 file. A part of a player brings the other two.</source>
        <translation>Файл MD3, MDC, IQM или Ghoul 2. С одной частью модели игрока загружаются и две другие.</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Скин</translation>
    </message>
    <message>
        <source>A skin file, if the model needs one.</source>
        <translation>Файл скина, если он нужен модели.</translation>
    </message>
    <message>
        <source>Replaces all of the model&apos;s own materials.</source>
        <translation>Заменяет все собственные материалы модели.</translation>
    </message>
    <message>
        <source>X, Y and Z in the game&apos;s units. Z is up, and the floor is at 0.</source>
        <translation>X, Y и Z в единицах игры. Z направлена вверх, пол находится на 0.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Pitch, yaw and roll in degrees.</source>
        <translation>Тангаж, рыскание и крен в градусах.</translation>
    </message>
    <message>
        <source>2D only</source>
        <translation>Только 2D</translation>
    </message>
    <message>
        <source>Shows only the pictures, over a checker.</source>
        <translation>Показывает только картинки на клетчатом фоне.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>The chequered room; under a sky, its floor.</source>
        <translation>Клетчатая комната; под небом — только её пол.</translation>
    </message>
    <message>
        <source>A sky material as the backdrop.</source>
        <translation>Материал неба в качестве фона.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>Scales the lightmaps and the light grid. Dim them to judge dynamic lights.</source>
        <translation>Масштабирует карты и сетку освещения. Приглушите их, чтобы оценить динамический свет.</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Блум</translation>
    </message>
    <message>
        <source>Lets bright pixels glow.</source>
        <translation>Заставляет яркие пиксели светиться.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Порог</translation>
    </message>
    <message>
        <source>Only what is brighter than this glows. 0 is black and 1 is white.</source>
        <translation>Светится только то, что ярче этого значения. 0 — чёрный, 1 — белый.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>How much of the glow is added.</source>
        <translation>Какая доля свечения прибавляется.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a number from %2 to %3.</source>
        <translation>«%1» принимает число от %2 до %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a list of %2 numbers, each from %3 to %4.</source>
        <translation>«%1» принимает список из %2 чисел, каждое от %3 до %4.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a text in quotes, of at most %2 bytes.</source>
        <translation>«%1» принимает текст в кавычках длиной не больше %2 байт.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes true or false.</source>
        <translation>«%1» принимает true или false.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a whole number from %2 to %3.</source>
        <translation>«%1» принимает целое число от %2 до %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a colour such as &quot;#ff8000&quot;, or with its opacity &quot;#ff800080&quot;.</source>
        <translation>«%1» принимает цвет вида &quot;#ff8000&quot; или, с непрозрачностью, &quot;#ff800080&quot;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one of: %2.</source>
        <translation>«%1» принимает одно из значений: %2.</translation>
    </message>
    <message>
        <source>A scene file starts with the lines &apos;format = &quot;%1&quot;&apos; and &apos;version = %2&apos;.</source>
        <translation>Файл сцены начинается со строк «format = &quot;%1&quot;» и «version = %2».</translation>
    </message>
    <message>
        <source>This scene has version %1, but this Lacquer reads only version %2.</source>
        <translation>Версия этой сцены — %1, а этот Lacquer читает только версию %2.</translation>
    </message>
    <message>
        <source>There is no key &apos;%1&apos; here. Did you mean &apos;%2&apos;?</source>
        <translation>Здесь нет ключа «%1». Возможно, имелось в виду «%2»?</translation>
    </message>
    <message>
        <source>There is no key &apos;%1&apos; here. The keys are: %2.</source>
        <translation>Здесь нет ключа «%1». Возможные ключи: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a table, which starts with [%1].</source>
        <translation>«%1» — таблица, она начинается с [%1].</translation>
    </message>
    <message>
        <source>Each object starts with [[object]].</source>
        <translation>Каждый объект начинается с [[object]].</translation>
    </message>
    <message>
        <source>An object needs a &apos;kind&apos;, which is one of: %1.</source>
        <translation>Объекту нужен «kind» с одним из значений: %1.</translation>
    </message>
    <message>
        <source>The images of this view are too large together: the limit is %1 million pixels.</source>
        <translation>Изображения этого вида в сумме слишком велики: предел — %1 млн пикселей.</translation>
    </message>
    <message>
        <source>The images of one material are too large together: the limit is %1 million pixels.</source>
        <translation>Изображения одного материала в сумме слишком велики: предел — %1 млн пикселей.</translation>
    </message>
    <message>
        <source>On the Surfaces</source>
        <translation>На поверхностях</translation>
    </message>
    <message>
        <source>Glowing Sphere (Flash Blend)</source>
        <translation>Светящаяся сфера (flash blend)</translation>
    </message>
    <message>
        <source>Surfaces and Sphere</source>
        <translation>Поверхности и сфера</translation>
    </message>
    <message>
        <source>Cut-out</source>
        <translation>С вырезами</translation>
    </message>
    <message>
        <source>A surfaceParm is unknown to the game and the map compiler.</source>
        <translation>Такой surfaceParm не известен ни игре, ни компилятору карт.</translation>
    </message>
    <message>
        <source>Start a list beside this script</source>
        <translation>Создать список рядом с этим скриптом</translation>
    </message>
    <message>
        <source>%1 cannot be packed: a script for %2 cannot say its value of &apos;%3&apos;.</source>
        <translation>%1 нельзя упаковать: скрипт для %2 не может выразить его значение «%3».</translation>
    </message>
    <message>
        <source>The game uses &apos;sin&apos;, and each number shifts one place to the left.</source>
        <translation>Игра использует «sin», и каждое число сдвигается на одно место влево.</translation>
    </message>
    <message>
        <source>Neither the game nor the map compiler knows the flag &apos;%1&apos;, unless a mod adds it.</source>
        <translation>Ни игра, ни компилятор карт не знают флага «%1», если только его не добавляет мод.</translation>
    </message>
    <message>
        <source>Plays clamped images once, and holds the last.</source>
        <translation>Проигрывает неповторяющиеся изображения один раз и остаётся на последнем.</translation>
    </message>
    <message>
        <source>Makes the usual stages for an image, lit as its use requires. Without an image, the material&apos;s name is taken.</source>
        <translation>Создаёт обычные стадии для изображения с освещением по применению. Без изображения берётся имя материала.</translation>
    </message>
    <message>
        <source>Clear close up and opaque at that range, which is also how far a portal shows its view.</source>
        <translation>Прозрачно вблизи и непрозрачно на этой дальности; до неё же портал показывает свой вид.</translation>
    </message>
    <message>
        <source>A reflection for horizontal surfaces, such as water.</source>
        <translation>Отражение для горизонтальных поверхностей, например воды.</translation>
    </message>
    <message>
        <source>For a depth fade, all stages must blend alike: add, blend or filter.</source>
        <translation>Для затухания по глубине все стадии должны смешиваться одинаково: add, blend или filter.</translation>
    </message>
    <message>
        <source>It has a lit stage, which only the dialects gl2 and daemon have.</source>
        <translation>У него есть освещаемая стадия, а такие бывают только в диалектах gl2 и daemon.</translation>
    </message>
    <message>
        <source>Write &apos;%1&apos; as one word.</source>
        <translation>Пишите «%1» слитно.</translation>
    </message>
    <message>
        <source>Its top left corner, on a screen of 640 by 480.</source>
        <translation>Левый верхний угол, на экране 640 на 480.</translation>
    </message>
    <message>
        <source>%1 has no stage, so the game draws its dark grid.</source>
        <translation>У %1 нет стадий, поэтому игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>%1 has neither a script nor an image, so the game draws its dark grid.</source>
        <translation>У %1 нет ни скрипта, ни изображения, поэтому игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>%1 needs the image %2, which is missing, so the game draws its dark grid.</source>
        <translation>Для %1 нужно отсутствующее изображение %2, поэтому игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>The game rejects the script of %1 and draws its dark grid.</source>
        <translation>Игра отвергает скрипт %1 и рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>The game draws its dark grid in place of %1.</source>
        <translation>Вместо %1 игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>A script for %1 cannot say this value, so the game cannot have this material.</source>
        <translation>Скрипт для %1 не может выразить это значение, поэтому в игре такого материала быть не может.</translation>
    </message>
    <message>
        <source>It exists already.</source>
        <translation>Файл уже существует.</translation>
    </message>
    <message>
        <source>Another program has changed it.</source>
        <translation>Файл изменён другой программой.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not an ordinary file.</source>
        <translation>Не удаётся записать %1: это не обычный файл.</translation>
    </message>
    <message>
        <source>%1 is what the result is made from, and is not replaced. Choose another name.</source>
        <translation>Из %1 создаётся результат, поэтому он не заменяется. Выберите другое имя.</translation>
    </message>
    <message>
        <source>%1 is left as it is.</source>
        <translation>%1 оставлен как есть.</translation>
    </message>
    <message>
        <source>%1 would lose to %2, because the name that is later in the alphabet wins. Call it %3.</source>
        <translation>%1 проиграет %2, потому что побеждает имя, которое идёт позже по алфавиту. Назовите его %3.</translation>
    </message>
    <message>
        <source>A blended stage writes depth without an alpha test, and hides the glass behind its clear parts.</source>
        <translation>Смешиваемая стадия пишет глубину без альфа-теста и скрывает стекло за своими прозрачными частями.</translation>
    </message>
    <message>
        <source>Lacquer did not write it, or it has been changed since.</source>
        <translation>Файл записан не Lacquer или с тех пор изменён.</translation>
    </message>
    <message>
        <source>It holds %1, which cannot be written this time.</source>
        <translation>В файле есть %1, который на этот раз записать нельзя.</translation>
    </message>
    <message>
        <source>The game would no longer find its definition of %1, because of a fault in the braces or comments of a script. Mend that first.</source>
        <translation>Игра перестанет находить определение %1 из-за ошибки в скобках или комментариях скрипта. Сначала исправьте её.</translation>
    </message>
    <message>
        <source>A pk3 cannot hide the loose scripts beside it, and with those the game would use the wrong definition of %1. Override into their folder instead.</source>
        <translation>pk3 не может скрыть отдельные скрипты рядом с собой, а с ними игра возьмёт не то определение %1. Переопределите материал в их папке.</translation>
    </message>
    <message>
        <source>The game would not read %1 there, because %2 is stronger and has one too.</source>
        <translation>Игра не прочтёт там %1, потому что %2 сильнее и тоже содержит такой файл.</translation>
    </message>
    <message>
        <source>The game cannot read %1 as it is now, and would lose its other materials. Mend its braces first, or keep your text with Save As.</source>
        <translation>В таком виде игра не прочтёт %1 и потеряет остальные его материалы. Сначала исправьте скобки или сохраните текст через «Сохранить как».</translation>
    </message>
    <message>
        <source>It is no patch of Lacquer&apos;s.</source>
        <translation>Это не патч Lacquer.</translation>
    </message>
    <message>
        <source>The game reads %1 in place of this file. Make this change there, or keep your text with Save As.</source>
        <translation>Вместо этого файла игра читает %1. Внесите изменение там или сохраните текст через «Сохранить как».</translation>
    </message>
    <message>
        <source>The game has a material named %1 already.</source>
        <translation>В игре уже есть материал с именем %1.</translation>
    </message>
    <message>
        <source>This overrides the base game&apos;s %1, in every level of whoever has the pk3. To change it in this level only, give it a name of its own.</source>
        <translation>Это переопределяет %1 базовой игры во всех уровнях у каждого, у кого есть этот pk3. Чтобы изменить его только в этом уровне, дайте ему своё имя.</translation>
    </message>
    <message>
        <source>This stage blends and writes depth without an alpha test, so its clear parts hide the glass, water and smoke behind them. Give it an alpha test, or let it not write depth.</source>
        <translation>Эта стадия смешивается и пишет глубину без альфа-теста, поэтому её прозрачные части скрывают стекло, воду и дым позади. Добавьте альфа-тест или отключите запись глубины.</translation>
    </message>
    <message>
        <source>A patch belongs in the game&apos;s strongest folder, which is %1.</source>
        <translation>Патч должен лежать в самой сильной папке игры, то есть в %1.</translation>
    </message>
    <message>
        <source>The real game complained of a material, in Test in Game.</source>
        <translation>Настоящая игра пожаловалась на материал при проверке в игре.</translation>
    </message>
    <message>
        <source>The game says: %1</source>
        <translation>Игра сообщает: %1</translation>
    </message>
    <message>
        <source>Lacquer found no program that plays this game.</source>
        <translation>Lacquer не нашёл программу для запуска этой игры.</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 не является программой.</translation>
    </message>
    <message>
        <source>The game will show &apos;%1&apos; differently: no script can say its &apos;%2&apos;.</source>
        <translation>Игра покажет «%1» иначе: никакой скрипт не выразит его «%2».</translation>
    </message>
    <message>
        <source>Lacquer cannot make a room for %1. Choose a level.</source>
        <translation>Lacquer не может построить комнату для %1. Выберите уровень.</translation>
    </message>
    <message>
        <source>The game has no material or image named %1.</source>
        <translation>В игре нет материала или изображения с именем %1.</translation>
    </message>
    <message>
        <source>%1 does not use the material %2.</source>
        <translation>%1 не использует материал %2.</translation>
    </message>
    <message>
        <source>Cannot make the link %1: %2</source>
        <translation>Не удаётся создать ссылку %1: %2</translation>
    </message>
    <message>
        <source>The game would read a part of the path %1 as a command.</source>
        <translation>Игра прочла бы часть пути %1 как команду.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Невозможно создать папку %1.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>Не удаётся запустить %1: %2</translation>
    </message>
    <message>
        <source>%1 reads no .pk3dir folders, so it cannot see your loose files. Choose a newer engine, such as ioquake3.</source>
        <translation>%1 не читает папки .pk3dir и потому не видит ваших отдельных файлов. Выберите движок поновее, например ioquake3.</translation>
    </message>
    <message>
        <source>The game ended with an error, and did not say why.</source>
        <translation>Игра завершилась с ошибкой и не назвала причину.</translation>
    </message>
    <message>
        <source>The game ended with an error. Its last words: %1</source>
        <translation>Игра завершилась с ошибкой. Её последнее сообщение: %1</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 не является папкой.</translation>
    </message>
    <message>
        <source>Name the mod&apos;s folder %1, and not the folder of its scripts.</source>
        <translation>Укажите папку мода %1, а не папку его скриптов.</translation>
    </message>
    <message>
        <source>The game has an image %1 too. Give yours a name of its own.</source>
        <translation>В игре тоже есть изображение %1. Дайте своему отдельное имя.</translation>
    </message>
    <message>
        <source>The game would not read %1.</source>
        <translation>Игра не прочтёт %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a list of texts in quotes.</source>
        <translation>«%1» принимает список строк в кавычках.</translation>
    </message>
    <message>
        <source>&apos;dialect&apos; takes the name of one, such as &quot;q3&quot;.</source>
        <translation>«dialect» принимает название диалекта, например &quot;q3&quot;.</translation>
    </message>
    <message>
        <source>&apos;engine&apos; takes a program&apos;s name without a folder, such as &quot;ioquake3&quot;.</source>
        <translation>«engine» принимает имя программы без папки, например &quot;ioquake3&quot;.</translation>
    </message>
    <message>
        <source>Cannot read line %1 of %2.</source>
        <translation>Не удаётся прочитать строку %1 файла %2.</translation>
    </message>
    <message>
        <source>%1 turns off &apos;%2&apos;, but there is no such check.</source>
        <translation>%1 отключает «%2», но такой проверки нет.</translation>
    </message>
    <message>
        <source>%1 names the base game %2, which does not exist.</source>
        <translation>В %1 указана базовая игра %2, но её не существует.</translation>
    </message>
    <message>
        <source>lacquer.toml names %1, which is no engine that Lacquer knows. Choose the program yourself.</source>
        <translation>В lacquer.toml указано %1, но Lacquer не знает такого движка. Выберите программу сами.</translation>
    </message>
    <message>
        <source>The game reads the format %1, but Lacquer cannot decode it.</source>
        <translation>Игра читает формат %1, но Lacquer не может его декодировать.</translation>
    </message>
    <message>
        <source>Lacquer cannot decode the format %1.</source>
        <translation>Lacquer не может декодировать формат %1.</translation>
    </message>
    <message>
        <source>It is a TGA with a palette.</source>
        <translation>Это TGA с палитрой.</translation>
    </message>
    <message>
        <source>It is a grey TGA with run-length compression.</source>
        <translation>Это TGA в оттенках серого со сжатием RLE.</translation>
    </message>
    <message>
        <source>It is a top-down TGA with run-length compression.</source>
        <translation>Это TGA с порядком строк сверху вниз и сжатием RLE.</translation>
    </message>
    <message>
        <source>It is a JPEG in CMYK colours.</source>
        <translation>Это JPEG в цветах CMYK.</translation>
    </message>
    <message>
        <source>It is a progressive JPEG.</source>
        <translation>Это прогрессивный JPEG.</translation>
    </message>
    <message>
        <source>It is a grey PNG, or one with a palette.</source>
        <translation>Это PNG в оттенках серого или с палитрой.</translation>
    </message>
    <message>
        <source>It is a PCX file.</source>
        <translation>Это файл PCX.</translation>
    </message>
    <message>
        <source>Its extension is not that of an image.</source>
        <translation>Его расширение не относится к изображениям.</translation>
    </message>
    <message>
        <source>It is %1×%2 pixels, and the sides must be powers of two.</source>
        <translation>Его размер %1×%2 пикс., а стороны должны быть степенями двойки.</translation>
    </message>
    <message>
        <source>The game goes on as if the file were not there.</source>
        <translation>Игра продолжает работу, как будто файла нет.</translation>
    </message>
    <message>
        <source>The game goes without the image, and tries no other format.</source>
        <translation>Игра остаётся без изображения и не пробует другие форматы.</translation>
    </message>
    <message>
        <source>No level that uses it loads.</source>
        <translation>Ни один уровень, где оно используется, не загрузится.</translation>
    </message>
    <message>
        <source>The game quits when it loads the file.</source>
        <translation>Игра завершается при загрузке этого файла.</translation>
    </message>
    <message>
        <source>It is damaged, cut short or an animation.</source>
        <translation>Файл повреждён, обрезан или является анимацией.</translation>
    </message>
    <message>
        <source>%1 needs the package %2, which the game does not have.</source>
        <translation>Для %1 нужен пакет %2, которого в игре нет.</translation>
    </message>
    <message>
        <source>A line holds the name of a package, and may hold its version.</source>
        <translation>Строка содержит имя пакета и, возможно, его версию.</translation>
    </message>
    <message>
        <source>%1 finds %2 only if the extension is written.</source>
        <translation>%1 находит %2, только если указано расширение.</translation>
    </message>
    <message>
        <source>%1 cannot use %2.</source>
        <translation>%1 не может использовать %2.</translation>
    </message>
    <message>
        <source>%1 does not read the format of %2. Save it as a TGA.</source>
        <translation>%1 не читает формат файла %2. Сохраните его как TGA.</translation>
    </message>
    <message>
        <source>%1 deletes %2 from the disk when it starts, because its name is not plain ASCII. Rename it.</source>
        <translation>%1 при запуске удаляет %2 с диска, потому что в имени есть символы вне ASCII. Переименуйте файл.</translation>
    </message>
    <message>
        <source>Between scripts with different names, the one in the weaker source wins.</source>
        <translation>Из скриптов с разными именами побеждает тот, что в более слабом источнике.</translation>
    </message>
    <message>
        <source>Between scripts with different names, the one in the stronger source wins.</source>
        <translation>Из скриптов с разными именами побеждает тот, что в более сильном источнике.</translation>
    </message>
    <message>
        <source>Within one pk3, the script that comes first in its directory wins.</source>
        <translation>Внутри одного pk3 побеждает скрипт, который стоит в его каталоге раньше.</translation>
    </message>
    <message>
        <source>Within one folder, the script whose name comes first wins, and capitals come first.</source>
        <translation>Внутри одной папки побеждает скрипт, чьё имя идёт первым; заглавные буквы идут раньше.</translation>
    </message>
    <message>
        <source>A script whose name ends in %1 beats all others.</source>
        <translation>Скрипт, имя которого оканчивается на %1, побеждает все остальные.</translation>
    </message>
    <message>
        <source>The script whose file name comes first in the alphabet wins, wherever it lies.</source>
        <translation>Побеждает скрипт, имя файла которого идёт первым по алфавиту, где бы он ни лежал.</translation>
    </message>
    <message>
        <source>The script whose file name comes last in the alphabet wins, wherever it lies.</source>
        <translation>Побеждает скрипт, имя файла которого идёт последним по алфавиту, где бы он ни лежал.</translation>
    </message>
    <message>
        <source>In this engine it is a matter of chance which script wins.</source>
        <translation>В этом движке то, какой скрипт победит, — дело случая.</translation>
    </message>
    <message>
        <source>An earlier material shares this name&apos;s place in the engine&apos;s table, and then the definition that is read last wins.</source>
        <translation>Более ранний материал занимает то же место в таблице движка, и тогда побеждает определение, прочитанное последним.</translation>
    </message>
    <message>
        <source>Within one file, the last definition wins.</source>
        <translation>Внутри одного файла побеждает последнее определение.</translation>
    </message>
    <message>
        <source>The first definition of a script beats all others, and of two such the one in the stronger source wins.</source>
        <translation>Первое определение скрипта побеждает все остальные, а из двух таких — то, что в более сильном источнике.</translation>
    </message>
    <message>
        <source>&apos;also_check&apos; takes a list of dialects, such as [&quot;quake3e&quot;, &quot;cnq3&quot;].</source>
        <translation>«also_check» принимает список диалектов, например [&quot;quake3e&quot;, &quot;cnq3&quot;].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no key. The keys are %2.</source>
        <translation>«%1» — не ключ. Ключи: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1 in %2: it has a password, or is neither stored nor deflated.</source>
        <translation>Не удаётся прочитать %1 в %2: файл защищён паролем или сжат не методом Deflate.</translation>
    </message>
    <message>
        <source>Cannot write %1: another program, such as the game, has it open.</source>
        <translation>Не удаётся записать %1: файл открыт в другой программе, например в игре.</translation>
    </message>
    <message>
        <source>%1 would not read a package named %2.</source>
        <translation>%1 не прочитает пакет с именем %2.</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1 содержит %2.</translation>
    </message>
    <message>
        <source>The name %1 is one of that game&apos;s.</source>
        <translation>Имя %1 характерно для этой игры.</translation>
    </message>
    <message>
        <source>The game is %1.</source>
        <translation>Игра — %1.</translation>
    </message>
    <message>
        <source>Its installation has the program %1.</source>
        <translation>В её папке установки есть программа %1.</translation>
    </message>
    <message>
        <source>%1 is %2×%3 pixels, and the game has room only for a video of %4×%4.</source>
        <translation>Размер %1 — %2×%3, а игра вмещает видео только до %4×%4.</translation>
    </message>
    <message>
        <source>%1 has changed since it was checked.</source>
        <translation>Файл %1 изменился после проверки.</translation>
    </message>
    <message>
        <source>The engine deletes a script whose file name is not ASCII.</source>
        <translation>Движок удаляет скрипт, в имени файла которого есть символы вне ASCII.</translation>
    </message>
    <message>
        <source>Another engine that is checked for uses another definition, or finds none.</source>
        <translation>Другой проверяемый движок использует иное определение или не находит ни одного.</translation>
    </message>
    <message>
        <source>Only one of two engines can use a material.</source>
        <translation>Только один из двух движков может использовать материал.</translation>
    </message>
    <message>
        <source>Another engine reads another image file, or treats it differently.</source>
        <translation>Другой движок читает иной файл изображения или обрабатывает его иначе.</translation>
    </message>
    <message>
        <source>Another engine compiles a material differently.</source>
        <translation>Другой движок компилирует материал иначе.</translation>
    </message>
    <message>
        <source>A pasted character only looks like a minus, a space, a quote or a Latin letter.</source>
        <translation>Вставленный символ лишь похож на минус, пробел, кавычку или латинскую букву.</translation>
    </message>
    <message>
        <source>An image is damaged, or of a kind or size that the engine refuses.</source>
        <translation>Изображение повреждено, либо движок не принимает его вид или размер.</translation>
    </message>
    <message>
        <source>A TGA is stored from the top, and the engine turns it over.</source>
        <translation>TGA записан сверху вниз, и движок его переворачивает.</translation>
    </message>
    <message>
        <source>An image works here, but not in the game&apos;s original engine.</source>
        <translation>Изображение работает здесь, но не в исходном движке игры.</translation>
    </message>
    <message>
        <source>The engine resamples an image, because of its size.</source>
        <translation>Движок масштабирует изображение из-за его размера.</translation>
    </message>
    <message>
        <source>A stage blends or cuts out by an alpha channel that its image lacks.</source>
        <translation>Стадия смешивает или вырезает по альфа-каналу, которого нет у её изображения.</translation>
    </message>
    <message>
        <source>An image of the same name in another format wins, or two names share one image.</source>
        <translation>Побеждает одноимённое изображение другого формата, либо два имени делят одно изображение.</translation>
    </message>
    <message>
        <source>A level, model or skin names a material that has neither a script nor an image.</source>
        <translation>Уровень, модель или скин называет материал, у которого нет ни скрипта, ни изображения.</translation>
    </message>
    <message>
        <source>A level names a model, sound or other file that does not exist.</source>
        <translation>Уровень называет модель, звук или другой файл, которого не существует.</translation>
    </message>
    <message>
        <source>The game on Linux does not find a loose file, because of its capitals.</source>
        <translation>В Linux игра не находит неупакованный файл из-за регистра букв.</translation>
    </message>
    <message>
        <source>A level is damaged, or in another game&apos;s format.</source>
        <translation>Уровень повреждён или имеет формат другой игры.</translation>
    </message>
    <message>
        <source>A model is damaged, or too large for the engine.</source>
        <translation>Модель повреждена или слишком велика для движка.</translation>
    </message>
    <message>
        <source>A skin has no line for a surface of its model.</source>
        <translation>В скине нет строки для одной из поверхностей модели.</translation>
    </message>
    <message>
        <source>An external lightmap does not exist.</source>
        <translation>Внешней карты освещения не существует.</translation>
    </message>
    <message>
        <source>An external lightmap is never opened, or is not the level&apos;s.</source>
        <translation>Внешняя карта освещения никогда не открывается или не относится к уровню.</translation>
    </message>
    <message>
        <source>A level or another file has more of something than the engine holds.</source>
        <translation>В уровне или другом файле чего-то больше, чем вмещает движок.</translation>
    </message>
    <message>
        <source>An .aas file is from another compile of its level.</source>
        <translation>Файл .aas сделан для другой сборки своего уровня.</translation>
    </message>
    <message>
        <source>A package uses a feature of ZIP files that the engine lacks.</source>
        <translation>Пакет использует возможность ZIP, которой нет в движке.</translation>
    </message>
    <message>
        <source>The engine does not open a package, or find its level, under that name.</source>
        <translation>Под таким именем движок не открывает пакет или не находит его уровень.</translation>
    </message>
    <message>
        <source>A video is damaged, or too large for the engine.</source>
        <translation>Видео повреждено или слишком велико для движка.</translation>
    </message>
    <message>
        <source>All of a package lies inside one more folder or package.</source>
        <translation>Всё содержимое пакета лежит внутри ещё одной папки или пакета.</translation>
    </message>
    <message>
        <source>A path is too long, or has letters that the engine refuses.</source>
        <translation>Путь слишком длинный или содержит символы, которых движок не принимает.</translation>
    </message>
    <message>
        <source>A file takes the place of the base game&apos;s, and so changes its materials and levels.</source>
        <translation>Файл заменяет файл базовой игры и тем меняет её материалы и уровни.</translation>
    </message>
    <message>
        <source>The game takes %1 and %2 for one image, and shows the one that it loads first for both. Rename one.</source>
        <translation>Игра считает %1 и %2 одним изображением и вместо обоих показывает загруженное первым. Переименуйте одно из них.</translation>
    </message>
    <message>
        <source>This stage of %2 blends or cuts out by alpha, but %1 has no alpha channel, so it is treated as solid everywhere. Save it as a TGA of 32 bits.</source>
        <translation>Эта стадия %2 смешивает или вырезает по альфе, но у %1 нет альфа-канала, поэтому оно всюду непрозрачно. Сохраните его как 32-битный TGA.</translation>
    </message>
    <message>
        <source>For now nothing names this file.</source>
        <translation>Пока на этот файл ничто не ссылается.</translation>
    </message>
    <message>
        <source>Save it as a plain TGA</source>
        <translation>Сохранить как обычный TGA</translation>
    </message>
    <message>
        <source>%1 is stored from the top row down, so the game shows it upside down. Save it with its origin at the bottom left.</source>
        <translation>%1 записан с верхней строки, поэтому игра показывает его вверх ногами. Сохраните его с началом в левом нижнем углу.</translation>
    </message>
    <message>
        <source>%1 is a progressive JPEG. It works here, but Quake 3 1.32 quits when it loads one. Save it as a baseline JPEG.</source>
        <translation>%1 — прогрессивный JPEG. Здесь он работает, но Quake 3 1.32 при его загрузке закрывается. Сохраните его как базовый JPEG.</translation>
    </message>
    <message>
        <source>%1 is a PNG. It works here, but not in %2.</source>
        <translation>%1 — это PNG. Здесь он работает, а в %2 — нет.</translation>
    </message>
    <message>
        <source>%1 is %2×%3 pixels, so the game resamples it to %4×%5, which blurs it.</source>
        <translation>Размер %1 — %2×%3, поэтому игра масштабирует его до %4×%5, и оно размывается.</translation>
    </message>
    <message>
        <source>The game cannot use %1.</source>
        <translation>Игра не может использовать %1.</translation>
    </message>
    <message>
        <source>Players will see %1 in its place.</source>
        <translation>Вместо него игроки увидят %1.</translation>
    </message>
    <message>
        <source>Players will see %1 of %2, and not %3, because the game tries that format first. Keep only one of the two.</source>
        <translation>Игроки увидят %1 из %2, а не %3, потому что этот формат игра пробует первым. Оставьте только один из двух файлов.</translation>
    </message>
    <message>
        <source>%1 is only a pointer of Git LFS, and not the file itself. Run &apos;git lfs pull&apos;.</source>
        <translation>%1 — лишь указатель Git LFS, а не сам файл. Выполните «git lfs pull».</translation>
    </message>
    <message>
        <source>%1 is in the format %2, which %3 does not load. Dialects that do: %4.</source>
        <translation>%1 имеет формат %2, который %3 не загружает. Его загружают диалекты: %4.</translation>
    </message>
    <message>
        <source>%1 has more than %2 bytes, so the game skips it and the menus lack its levels.</source>
        <translation>%1 больше %2 байт, поэтому игра пропускает его, и его уровней нет в меню.</translation>
    </message>
    <message>
        <source>The game never opens %1.</source>
        <translation>Игра никогда не открывает %1.</translation>
    </message>
    <message>
        <source>This engine reads no external lightmaps, so %1 is vertex-lit. Compile it with its lightmaps inside.</source>
        <translation>Этот движок не читает внешние карты освещения, поэтому %1 освещён по вершинам. Соберите его с картами освещения внутри.</translation>
    </message>
    <message>
        <source>If an earlier compile left them, delete them.</source>
        <translation>Если они остались от прежней сборки, удалите их.</translation>
    </message>
    <message>
        <source>%1 has another size than the first lightmap, so the game uses neither it nor any after it.</source>
        <translation>Размер %1 не такой, как у первой карты освещения, поэтому игра не использует ни её, ни следующие.</translation>
    </message>
    <message>
        <source>The game takes every image in this folder for a lightmap, in order of name, and %1 is none of this level&apos;s. Move it, or it may shift the others.</source>
        <translation>Игра считает картами освещения все изображения этой папки по порядку имён, а %1 к этому уровню не относится. Переместите его, иначе оно может сдвинуть остальные.</translation>
    </message>
    <message>
        <source>%1 has %2 lightmaps, and the game keeps only %3. The other surfaces lose their shadows.</source>
        <translation>Карт освещения в %1: %2, а игра оставляет только %3. Остальные поверхности теряют тени.</translation>
    </message>
    <message>
        <source>%1 has %2 lightmaps, and the game has room for %3, so it does not load. Compile it with coarser ones.</source>
        <translation>Карт освещения в %1: %2, а игра вмещает %3, поэтому уровень не загружается. Соберите его с более грубыми картами.</translation>
    </message>
    <message>
        <source>%1 needs %2 images, with its lightmaps, and the game has room for %3, so it does not load.</source>
        <translation>Изображений для %1 вместе с картами освещения нужно %2, а игра вмещает %3, поэтому уровень не загружается.</translation>
    </message>
    <message>
        <source>%1 has %2 lightmaps, and Quake 3 1.32 has room for only %3.</source>
        <translation>Карт освещения в %1: %2, а Quake 3 1.32 вмещает только %3.</translation>
    </message>
    <message>
        <source>%1 needs %2 materials, one for each lightmap that a name is used with. The game has room for %3, and draws the dark grid for the rest.</source>
        <translation>Материалов для %1 нужно %2: по одному на каждую карту освещения, с которой используется имя. Игра вмещает %3, а вместо остальных рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>%1 has a mesh of %2 vertices or %3 indices, which is too large. The game ends when it comes into view.</source>
        <translation>В %1 есть слишком большая сетка (вершин: %2, индексов: %3). Игра прерывается, когда она попадает в кадр.</translation>
    </message>
    <message>
        <source>%1 has a flat surface of %2 vertices. The game keeps %3, and draws them with its dark grid.</source>
        <translation>В %1 есть плоская поверхность с числом вершин %2. Игра оставляет %3 и рисует их тёмной сеткой.</translation>
    </message>
    <message>
        <source>%1 was not made from this compile of %2, so the game refuses it and there are no bots. Make it again with bspc.</source>
        <translation>%1 сделан не из этой сборки %2, поэтому игра его отвергает, и ботов нет. Создайте его заново с помощью bspc.</translation>
    </message>
    <message>
        <source>For now no level draws this model.</source>
        <translation>Пока эту модель не рисует ни один уровень.</translation>
    </message>
    <message>
        <source>%1 names %2, which has neither a script nor an image, so players will see the dark grid.</source>
        <translation>%1 называет %2, у которого нет ни скрипта, ни изображения, поэтому игроки увидят тёмную сетку.</translation>
    </message>
    <message>
        <source>The game may misread line %1 of %2.</source>
        <translation>Игра может неверно прочитать строку %1 в %2.</translation>
    </message>
    <message>
        <source>In %1 a space stands before the comma after &apos;%2&apos;, so the game misreads this line. Remove the space.</source>
        <translation>В %1 после «%2» перед запятой стоит пробел, поэтому игра читает эту строку неверно. Уберите пробел.</translation>
    </message>
    <message>
        <source>%1 has neither a script nor an image, so with the skin %2 the surface &apos;%3&apos; is not drawn.</source>
        <translation>У %1 нет ни скрипта, ни изображения, поэтому со скином %2 поверхность «%3» не рисуется.</translation>
    </message>
    <message>
        <source>%1 names more than %2 surfaces, and the game ignores the rest.</source>
        <translation>В %1 названо больше %2 поверхностей, и остальные игра игнорирует.</translation>
    </message>
    <message>
        <source>%1 has no line for these surfaces of %2, so players will see the dark grid on them: %3.</source>
        <translation>В %1 нет строк для этих поверхностей %2, поэтому игроки увидят на них тёмную сетку: %3.</translation>
    </message>
    <message>
        <source>Save it as UTF-8</source>
        <translation>Сохранить в UTF-8</translation>
    </message>
    <message>
        <source>%1 is written as zip64, so the game passes over all of it, without a message.</source>
        <translation>%1 записан как zip64, поэтому игра молча пропускает его целиком.</translation>
    </message>
    <message>
        <source>In %1 the game cannot read the files that have zip64 sizes: %2.</source>
        <translation>В %1 игра не может прочитать файлы с размерами zip64: %2.</translation>
    </message>
    <message>
        <source>In %1 the game lists but cannot read the files that are compressed with BZip2, LZMA or Deflate64: %2.</source>
        <translation>В %1 игра видит, но не может прочитать файлы, сжатые BZip2, LZMA или Deflate64: %2.</translation>
    </message>
    <message>
        <source>In %1 the game cannot read the files that have a password: %2.</source>
        <translation>В %1 игра не может прочитать файлы с паролем: %2.</translation>
    </message>
    <message>
        <source>In %1 the game reads the text of these symbolic links in place of their files: %2.</source>
        <translation>В %1 игра читает текст этих символических ссылок вместо самих файлов: %2.</translation>
    </message>
    <message>
        <source>Pack it again as a plain ZIP file, with folders such as maps and textures at its top.</source>
        <translation>Упакуйте его заново как обычный ZIP, с папками вроде maps и textures на верхнем уровне.</translation>
    </message>
    <message>
        <source>In %1 everything lies inside the folder %2, where the game finds none of it.</source>
        <translation>В %1 всё лежит внутри папки %2, где игра ничего не находит.</translation>
    </message>
    <message>
        <source>%1 only holds %2, and the game does not open one package inside another.</source>
        <translation>%1 содержит лишь %2, а игра не открывает пакет внутри другого.</translation>
    </message>
    <message>
        <source>%2 does not open a package named %1, so nothing in it is used.</source>
        <translation>%2 не открывает пакет с именем %1, поэтому ничего из него не используется.</translation>
    </message>
    <message>
        <source>The game does not find the level in a package named %1. Call it something like %2.</source>
        <translation>Игра не найдёт уровень в пакете с именем %1. Назовите его, например, %2.</translation>
    </message>
    <message>
        <source>%1 is named as %2. Until it is packed, the game on Linux does not find it under other capitals. Spell both in small letters.</source>
        <translation>На %1 ссылаются как на %2. Пока файл не упакован, игра в Linux не найдёт его в другом регистре. Запишите оба имени строчными буквами.</translation>
    </message>
    <message>
        <source>%1 has %2 bytes, and the game finds no path of more than %3. Shorten it.</source>
        <translation>Длина %1 в байтах — %2, а игра не находит пути длиннее %3. Сократите его.</translation>
    </message>
    <message>
        <source>The game leaves %1 out of a package. A path may have only letters, digits and / - _ . + ~, and no part may start with a dot.</source>
        <translation>Игра пропускает %1 в пакете. В пути допустимы только латинские буквы, цифры и / - _ . + ~, и ни одна его часть не может начинаться с точки.</translation>
    </message>
    <message>
        <source>All levels share one %1, so this one replaces the game&apos;s for whoever has it.</source>
        <translation>Файл %1 общий для всех уровней, поэтому он заменит игровой у каждого, у кого он есть.</translation>
    </message>
    <message>
        <source>Stock materials that change: %1.</source>
        <translation>Меняются материалы базовой игры: %1.</translation>
    </message>
    <message>
        <source>Stock levels that change: %1.</source>
        <translation>Меняются уровни базовой игры: %1.</translation>
    </message>
    <message>
        <source>Unless that is meant, give yours a name of its own.</source>
        <translation>Если это не нарочно, дайте своему варианту собственное имя.</translation>
    </message>
    <message>
        <source>%1 changes the base game for whoever has it.</source>
        <translation>%1 меняет базовую игру у каждого, у кого он есть.</translation>
    </message>
    <message>
        <source>%1 replaces %2 of %3 for whoever has it.</source>
        <translation>%1 заменяет %2 из %3 у каждого, у кого он есть.</translation>
    </message>
    <message>
        <source>Players will not see this %1, because %2 has one too, and wins. Give yours a name of its own.</source>
        <translation>Игроки не увидят этот %1, потому что в %2 тоже есть такой, и он побеждает. Дайте своему собственное имя.</translation>
    </message>
    <message>
        <source>The game drops the sign, and reads %1.</source>
        <translation>Игра отбрасывает знак и читает %1.</translation>
    </message>
    <message>
        <source>The game on a PC takes it for a space, but builds for ARM and some tools do not.</source>
        <translation>Игра на ПК считает его пробелом, а сборки для ARM и некоторые инструменты — нет.</translation>
    </message>
    <message>
        <source>%1 finds no definition of &apos;%2&apos;.</source>
        <translation>%1 не находит определения «%2».</translation>
    </message>
    <message>
        <source>%1 takes &apos;%2&apos; from line %3 of %4.</source>
        <translation>%1 берёт «%2» из строки %3 файла %4.</translation>
    </message>
    <message>
        <source>%1 cannot use &apos;%2&apos;, though %3 can.</source>
        <translation>%1 не может использовать «%2», хотя %3 может.</translation>
    </message>
    <message>
        <source>%1 draws &apos;%2&apos; with %3, and %4 with %5.</source>
        <translation>%1 рисует «%2» с %3, а %4 — с %5.</translation>
    </message>
    <message>
        <source>%1 shows %2 upside down, and %3 does not.</source>
        <translation>%1 показывает %2 вверх ногами, а %3 — нет.</translation>
    </message>
    <message>
        <source>%1 uses %2 at %3×%4 pixels, and %5 at %6×%7.</source>
        <translation>%1 использует %2 в размере %3×%4 пикс., а %5 — %6×%7.</translation>
    </message>
    <message>
        <source>%1 compiles &apos;%2&apos; differently: %3 is %4 there, and %5 in %6.</source>
        <translation>%1 компилирует «%2» иначе: там %3 равно %4, а в %6 — %5.</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>В %1:</translation>
    </message>
    <message>
        <source>The game cannot get to this definition: its name is too long, or a fault in a script hides it.</source>
        <translation>Игра не может добраться до этого определения: его имя слишком длинное или его скрывает ошибка в скрипте.</translation>
    </message>
    <message>
        <source>Found by the name of %1</source>
        <translation>Найден по имени %1</translation>
    </message>
    <message>
        <source>A lightmap of %1</source>
        <translation>Карта освещения %1</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Added by lacquer.toml</source>
        <translation>Добавлен в lacquer.toml</translation>
    </message>
    <message>
        <source>Players will see the dark grid.</source>
        <translation>Игроки увидят тёмную сетку.</translation>
    </message>
    <message>
        <source>It is named by %1.</source>
        <translation>Ссылка на него — в %1.</translation>
    </message>
    <message>
        <source>The lightmap %1 is missing, so the surfaces that need it lose their shadows.</source>
        <translation>Карта освещения %1 отсутствует, поэтому поверхности, которым она нужна, теряют тени.</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>Файл %1 отсутствует.</translation>
    </message>
    <message>
        <source>The material %1 has neither a script nor an image, so the switch to it does nothing.</source>
        <translation>У материала %1 нет ни скрипта, ни изображения, поэтому переключение на него ничего не даёт.</translation>
    </message>
    <message>
        <source>The image %1 is missing.</source>
        <translation>Изображение %1 отсутствует.</translation>
    </message>
    <message>
        <source>The model %1 is missing, so players will not see it.</source>
        <translation>Модель %1 отсутствует, поэтому игроки её не увидят.</translation>
    </message>
    <message>
        <source>The sound %1 is missing, so players will hear nothing, or a beep.</source>
        <translation>Звук %1 отсутствует, поэтому игроки услышат тишину или писк.</translation>
    </message>
    <message>
        <source>Named by %1</source>
        <translation>Указан в %1</translation>
    </message>
    <message>
        <source>In this engine a pk3 beats the loose files beside it: use a mod&apos;s folder or a pk3.</source>
        <translation>В этом движке pk3 побеждает отдельные файлы рядом с ним: используйте папку мода или pk3.</translation>
    </message>
    <message>
        <source>Only the map tools read it</source>
        <translation>Его читают только инструменты для карт</translation>
    </message>
    <message>
        <source>The map compiler has made it part of the level</source>
        <translation>Компилятор карт встроил её в уровень</translation>
    </message>
    <message>
        <source>Nothing in the level names it</source>
        <translation>В уровне на него ничто не ссылается</translation>
    </message>
    <message>
        <source>With that name, %1 would have more than %2 bytes. Choose a shorter one.</source>
        <translation>С таким именем %1 окажется длиннее %2 байт. Выберите имя покороче.</translation>
    </message>
    <message>
        <source>lacquer.toml adds %1, but there is no such file.</source>
        <translation>lacquer.toml добавляет %1, но такого файла нет.</translation>
    </message>
    <message>
        <source>%1 has changed while the level was being packed. Try again.</source>
        <translation>Файл %1 изменился во время упаковки уровня. Повторите попытку.</translation>
    </message>
    <message>
        <source>Excluded by lacquer.toml</source>
        <translation>Исключён в lacquer.toml</translation>
    </message>
    <message>
        <source>Players have it, in %1</source>
        <translation>Есть у игроков, в %1</translation>
    </message>
    <message>
        <source>Made for this release</source>
        <translation>Создан для этого выпуска</translation>
    </message>
    <message>
        <source>The packages that the level needs</source>
        <translation>Пакеты, нужные уровню</translation>
    </message>
    <message>
        <source>%1 and its files together are too large to pack: the limit is %2 MiB in %3 files.</source>
        <translation>%1 вместе со своими файлами слишком велик для упаковки: предел — %2 МиБ в %3 файлах.</translation>
    </message>
    <message>
        <source>%1 cannot be a level&apos;s name in this game, where the first &apos;_&apos; ends a package&apos;s name.</source>
        <translation>%1 не может быть именем уровня в этой игре: первый «_» завершает имя пакета.</translation>
    </message>
    <message>
        <source>%1 cannot be a level&apos;s name. Use letters, digits, &apos;-&apos; and &apos;_&apos;, and no extension.</source>
        <translation>%1 не может быть именем уровня. Используйте буквы, цифры, «-» и «_», без расширения.</translation>
    </message>
    <message>
        <source>The definitions that the level uses</source>
        <translation>Определения, которые использует уровень</translation>
    </message>
    <message>
        <source>Makes your definitions win over the base game&apos;s</source>
        <translation>Даёт вашим определениям победить определения базовой игры</translation>
    </message>
    <message>
        <source>The level replaces materials or files of the base game.</source>
        <translation>Уровень заменяет материалы или файлы базовой игры.</translation>
    </message>
    <message>
        <source>With the base game and this package alone, %1 is not found.</source>
        <translation>Только с базовой игрой и этим пакетом %1 не находится.</translation>
    </message>
    <message>
        <source>With the base game and this package alone, %1 is not yours, but that of %2.</source>
        <translation>Только с базовой игрой и этим пакетом %1 берётся не ваш, а из %2.</translation>
    </message>
    <message>
        <source>A script of the game defines &apos;%1&apos; too, and %2 may show that one.</source>
        <translation>«%1» определён и в скрипте игры, и %2 может показать именно его.</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16. Save it as UTF-8.</source>
        <translation>Файл сохранён в UTF-16. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>%1 is a typographic sign that only looks like &apos;%2&apos;.</source>
        <translation>%1 — типографский знак, который лишь похож на «%2».</translation>
    </message>
    <message>
        <source>%1 is a typographic minus or dash, and not &apos;%2&apos;.</source>
        <translation>%1 — типографский минус или тире, а не «%2».</translation>
    </message>
    <message>
        <source>%1 is a no-break space, and not a plain one.</source>
        <translation>%1 — неразрывный пробел, а не обычный.</translation>
    </message>
    <message>
        <source>%1 is a typographic space, and not a plain one.</source>
        <translation>%1 — типографский пробел, а не обычный.</translation>
    </message>
    <message>
        <source>%1 is an invisible character.</source>
        <translation>%1 — невидимый символ.</translation>
    </message>
    <message>
        <source>%1 is a Cyrillic letter that only looks like &apos;%2&apos;.</source>
        <translation>%1 — кириллическая буква, которая лишь похожа на «%2».</translation>
    </message>
    <message>
        <source>%1 is a Greek letter that only looks like &apos;%2&apos;.</source>
        <translation>%1 — греческая буква, которая лишь похожа на «%2».</translation>
    </message>
    <message>
        <source>Write it in plain characters</source>
        <translation>Записать обычными символами</translation>
    </message>
    <message>
        <source>%1 is saved as UTF-16, so nothing in it is read. Save it as UTF-8.</source>
        <translation>%1 сохранён в UTF-16, поэтому ничего из него не читается. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>The level&apos;s overview map</source>
        <translation>Обзорная карта уровня</translation>
    </message>
    <message>
        <source>Routes for bots</source>
        <translation>Маршруты для ботов</translation>
    </message>
    <message>
        <source>Read-me, licence or source</source>
        <translation>Описание, лицензия или исходник</translation>
    </message>
    <message>
        <source>Further lighting of the level</source>
        <translation>Дополнительное освещение уровня</translation>
    </message>
    <message>
        <source>The level&apos;s objectives and entities</source>
        <translation>Задачи и объекты уровня</translation>
    </message>
    <message>
        <source>The level&apos;s sounds and effects</source>
        <translation>Звуки и эффекты уровня</translation>
    </message>
    <message>
        <source>The level&apos;s picture in the menus</source>
        <translation>Картинка уровня в меню</translation>
    </message>
    <message>
        <source>The level&apos;s entry in the menus</source>
        <translation>Запись уровня в меню</translation>
    </message>
    <message>
        <source>Keeps the next stage or line only if the condition holds.</source>
        <translation>Оставляет следующую стадию или строку, только если условие выполнено.</translation>
    </message>
    <message>
        <source>A blurred copy of the picture, or this image where the engine draws without a frame buffer.</source>
        <translation>Размытая копия кадра или это изображение, если движок рисует без буфера кадра.</translation>
    </message>
    <message>
        <source>Also writes depth where the image is nearly opaque.</source>
        <translation>Также записывает глубину там, где изображение почти непрозрачно.</translation>
    </message>
    <message>
        <source>Marks the stage that dynamic lights shine on.</source>
        <translation>Отмечает стадию, которую освещают динамические источники света.</translation>
    </message>
    <message>
        <source>Materials of this file that the game loses: %1.</source>
        <translation>Материалов этого файла, которые теряет игра: %1.</translation>
    </message>
    <message>
        <source>It is %1 version %2; Lacquer reads IBSP 46 to 48, RBSP 1 and FBSP 1.</source>
        <translation>Это %1 версии %2; Lacquer читает IBSP 46–48, RBSP 1 и FBSP 1.</translation>
    </message>
    <message>
        <source>Its surface &quot;%1&quot; has %2 vertices and %3 triangles; the game allows %4 and %5.</source>
        <translation>У его поверхности «%1» вершин: %2, треугольников: %3; игра допускает %4 и %5.</translation>
    </message>
    <message>
        <source>Cannot read %1: Lacquer does not show %2 models.</source>
        <translation>Не удаётся прочитать %1: Lacquer не показывает модели %2.</translation>
    </message>
    <message>
        <source>Thickens quickly at first, as a fog volume does.</source>
        <translation>Сначала густеет быстро, как объём тумана.</translation>
    </message>
    <message>
        <source>The fog hides everything at 2.5 divided by this.</source>
        <translation>Туман скрывает всё на расстоянии 2,5, делённом на это число.</translation>
    </message>
    <message>
        <source>Blends a second box over a sky&apos;s clouds.</source>
        <translation>Накладывает второй куб поверх облаков неба.</translation>
    </message>
    <message>
        <source>Upright and turned to the viewer, for grass.</source>
        <translation>Стоит вертикально и повёрнут к зрителю, для травы.</translation>
    </message>
    <message>
        <source>Upright, each in a direction of its own.</source>
        <translation>Стоит вертикально, каждый в своём направлении.</translation>
    </message>
    <message>
        <source>Grows and fades, then starts anew elsewhere.</source>
        <translation>Растёт и гаснет, затем появляется в другом месте.</translation>
    </message>
    <message>
        <source>The level&apos;s fog is not mixed into this stage.</source>
        <translation>Туман уровня не подмешивается в эту стадию.</translation>
    </message>
    <message>
        <source>Brightens the image as lightmaps are.</source>
        <translation>Осветляет изображение так же, как карты освещения.</translation>
    </message>
    <message>
        <source>Shows a blurred copy of the picture in place of the image.</source>
        <translation>Показывает вместо изображения размытую копию кадра.</translation>
    </message>
    <message>
        <source>Scatters the stage&apos;s image over the surface, as grass or rain.</source>
        <translation>Рассыпает изображение стадии по поверхности, как траву или дождь.</translation>
    </message>
    <message>
        <source>A sprite&apos;s width and height.</source>
        <translation>Ширина и высота спрайта.</translation>
    </message>
    <message>
        <source>The largest share by which a sprite is wider and taller.</source>
        <translation>Наибольшая доля, на которую спрайт шире и выше.</translation>
    </message>
    <message>
        <source>The mean distance between sprites.</source>
        <translation>Среднее расстояние между спрайтами.</translation>
    </message>
    <message>
        <source>How much sprites widen as they fade with distance.</source>
        <translation>Насколько спрайты расширяются, исчезая вдали.</translation>
    </message>
    <message>
        <source>Upright sprites hang from ceilings, and the others lie flat.</source>
        <translation>Вертикальные спрайты свисают с потолка, остальные лежат плашмя.</translation>
    </message>
    <message>
        <source>How far the tops sway.</source>
        <translation>Насколько качаются верхушки.</translation>
    </message>
    <message>
        <source>How far the tops lean at random.</source>
        <translation>Насколько верхушки случайно наклонены.</translation>
    </message>
    <message>
        <source>How long an effect lives.</source>
        <translation>Сколько живёт эффект.</translation>
    </message>
    <message>
        <source>How much an effect grows in width and height.</source>
        <translation>Насколько эффект растёт в ширину и высоту.</translation>
    </message>
    <message>
        <source>An effect&apos;s alpha at its start and at its end.</source>
        <translation>Альфа эффекта в начале и в конце.</translation>
    </message>
    <message>
        <source>The sprites show only while it rains.</source>
        <translation>Спрайты видны только в дождь.</translation>
    </message>
    <message>
        <source>One page of the level&apos;s lightmaps.</source>
        <translation>Одна страница карт освещения уровня.</translation>
    </message>
    <message>
        <source>The page, counted from 0.</source>
        <translation>Страница, считая с 0.</translation>
    </message>
    <message>
        <source>The game draws this stage in one pass with the one before it, and with its constant, so this one is lost.</source>
        <translation>Игра рисует эту стадию за один проход с предыдущей и с её константой, поэтому эта теряется.</translation>
    </message>
    <message>
        <source>The game removes this white stage and loses its constant, so the material is black.</source>
        <translation>Игра убирает эту белую стадию и теряет её константу, поэтому материал чёрный.</translation>
    </message>
    <message>
        <source>The game knows &apos;%1&apos; only in a .shaderx file.</source>
        <translation>Игра знает «%1» только в файле .shaderx.</translation>
    </message>
    <message>
        <source>The condition before this does not hold, so the game leaves it out.</source>
        <translation>Условие перед этим не выполнено, поэтому игра это пропускает.</translation>
    </message>
    <message>
        <source>This surface has no lightmap, so the vertex light takes its place.</source>
        <translation>У этой поверхности нет карты освещения, и её заменяет свет вершин.</translation>
    </message>
    <message>
        <source>This engine sorts a blend that writes depth by itself, and mostly drops the depth write.</source>
        <translation>Этот движок сортирует смешивание с записью глубины отдельно и обычно отменяет эту запись.</translation>
    </message>
    <message>
        <source>This engine removes a white stage under or over a filter.</source>
        <translation>Этот движок убирает белую стадию под фильтром или над ним.</translation>
    </message>
    <message>
        <source>This engine draws one stage of a material, in a light and an order of its own.</source>
        <translation>Этот движок рисует одну стадию материала, со своим светом и в своём порядке.</translation>
    </message>
    <message>
        <source>Only a player who uses Force Sight sees this material.</source>
        <translation>Этот материал видит только игрок со Зрением Силы.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a condition in parentheses, such as ( $r_fbo != 0 ).</source>
        <translation>«%1» требует условия в скобках, например ( $r_fbo != 0 ).</translation>
    </message>
    <message>
        <source>spacing</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>миллисекунды</translation>
    </message>
    <message>
        <source>from</source>
        <translation>от</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>Keeps the next stage or line only if the one before was left out.</source>
        <translation>Оставляет следующую стадию или строку, только если предыдущая была пропущена.</translation>
    </message>
    <message>
        <source>How far the tops sway in wind, and without it unless ssWindIdle says so.</source>
        <translation>Насколько верхушки качаются на ветру и без ветра, если ssWindIdle не задаёт иное.</translation>
    </message>
    <message>
        <source>Accepted for other games&apos; sake. The whole stage is left out.</source>
        <translation>Принимается ради других игр. Вся стадия пропускается.</translation>
    </message>
    <message>
        <source>The game repeats the side before it.</source>
        <translation>Игра повторяет предыдущую сторону.</translation>
    </message>
    <message>
        <source>The sizes and the spacing must be above 0, and the distance at least %1.</source>
        <translation>Размеры и шаг должны быть больше 0, а расстояние не меньше %1.</translation>
    </message>
    <message>
        <source>&apos;normalZFade&apos; needs at least one number.</source>
        <translation>«normalZFade» требует хотя бы одного числа.</translation>
    </message>
    <message>
        <source>A sound, package or other file is only a pointer of Git LFS.</source>
        <translation>Звук, пакет или другой файл — лишь указатель Git LFS.</translation>
    </message>
    <message>
        <source>Lacquer does not read the format of %1, so the materials that it names are not packed. Add their files with pack_add in lacquer.toml.</source>
        <translation>Lacquer не читает формат %1, поэтому названные в нём материалы не упакованы. Добавьте их файлы через pack_add в lacquer.toml.</translation>
    </message>
    <message>
        <source>%1 names it.</source>
        <translation>Это имя указано в %1.</translation>
    </message>
    <message>
        <source>It holds the checksum of %1.</source>
        <translation>В нём хранится контрольная сумма %1.</translation>
    </message>
    <message>
        <source>The name %1 is taken by %2.</source>
        <translation>Имя %1 уже занято: %2.</translation>
    </message>
    <message>
        <source>%1 comes from %2, which is not one of your loose files.</source>
        <translation>%1 берётся из %2, а это не ваш отдельный файл.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name: it must be a path like textures/castle/wall, without spaces. A material&apos;s has no dot.</source>
        <translation>«%1» не может быть именем: нужен путь вида textures/castle/wall без пробелов. В имени материала не бывает точки.</translation>
    </message>
    <message>
        <source>Renaming does not convert an image, so %1 keeps its extension.</source>
        <translation>Переименование не преобразует изображение, поэтому %1 сохраняет своё расширение.</translation>
    </message>
    <message>
        <source>The game looks for its files in %1, so that folder keeps its name.</source>
        <translation>Игра ищет свои файлы в %1, поэтому эта папка сохраняет своё имя.</translation>
    </message>
    <message>
        <source>The game has no material, image or folder named %1.</source>
        <translation>В игре нет материала, изображения или папки с именем %1.</translation>
    </message>
    <message>
        <source>The six sides of the sky box %1 can only be renamed together.</source>
        <translation>Шесть сторон скайбокса %1 можно переименовать только вместе.</translation>
    </message>
    <message>
        <source>A level&apos;s source can only name materials below textures/, and %1 is not.</source>
        <translation>Исходник уровня может ссылаться только на материалы внутри textures/, а %1 находится не там.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be included: it is missing, or includes itself.</source>
        <translation>Не удаётся включить «%1»: файла нет, или он включает сам себя.</translation>
    </message>
    <message>
        <source>The map compiler stops here, because &apos;%1&apos; lacks an argument.</source>
        <translation>Здесь компилятор карт остановится: у «%1» не хватает аргумента.</translation>
    </message>
    <message>
        <source>The map compiler stops here: it takes &apos;%1&apos; for a material&apos;s name, and no &apos;{&apos; that stands alone follows.</source>
        <translation>Здесь компилятор карт остановится: он считает «%1» именем материала, а отдельно стоящей «{» за ним нет.</translation>
    </message>
    <message>
        <source>The map compiler stops at a name of more than %1 characters.</source>
        <translation>Компилятор карт останавливается на имени, в котором символов больше %1.</translation>
    </message>
    <message>
        <source>The map compiler ignores &apos;%1&apos; inside a stage.</source>
        <translation>Внутри стадии компилятор карт игнорирует «%1».</translation>
    </message>
    <message>
        <source>The map compiler drops the rest of the line after &apos;%1&apos;, and so this &apos;%2&apos;.</source>
        <translation>Компилятор карт отбрасывает остаток строки после «%1», а с ним и «%2».</translation>
    </message>
    <message>
        <source>It takes the next material for a part of this one.</source>
        <translation>Следующий материал он сочтёт частью этого.</translation>
    </message>
    <message>
        <source>Start a new line here</source>
        <translation>Начать здесь новую строку</translation>
    </message>
    <message>
        <source>The map compiler knows no &apos;%1 %2&apos;, so this line does nothing.</source>
        <translation>Компилятор карт не знает «%1 %2», поэтому строка ничего не делает.</translation>
    </message>
    <message>
        <source>The map compiler stops here: it needs &apos;%1&apos;, with a space on each side.</source>
        <translation>Здесь компилятор карт остановится: нужна «%1» с пробелами по обе стороны.</translation>
    </message>
    <message>
        <source>The map compiler reads &apos;%1&apos; as the number %2.</source>
        <translation>Компилятор карт читает «%1» как число %2.</translation>
    </message>
    <message>
        <source>To the map compiler &apos;%1&apos; is one word, so this line does nothing.</source>
        <translation>Для компилятора карт «%1» — одно слово, поэтому строка ничего не делает.</translation>
    </message>
    <message>
        <source>Put a space before the comment</source>
        <translation>Поставить пробел перед комментарием</translation>
    </message>
    <message>
        <source>The map compiler drops what follows the sixth number. Only q3map_sunExt makes soft shadows.</source>
        <translation>Компилятор карт отбрасывает всё после шестого числа. Мягкие тени даёт только q3map_sunExt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; replaces all that the map compiler has read of this material, such as &apos;%2&apos;. It belongs on the first line.</source>
        <translation>«%1» заменяет всё, что компилятор карт уже прочёл в этом материале, например «%2». Его место — в первой строке.</translation>
    </message>
    <message>
        <source>A change needs only the map compiler&apos;s -light.</source>
        <translation>После изменения нужен только этап -light компилятора карт.</translation>
    </message>
    <message>
        <source>A change needs a full compile.</source>
        <translation>После изменения нужна полная компиляция.</translation>
    </message>
    <message>
        <source>A script stops the map compiler, although the game reads it.</source>
        <translation>Скрипт останавливает компилятор карт, хотя игра его читает.</translation>
    </message>
    <message>
        <source>The map compiler drops or misreads a part of a script, and does not say so.</source>
        <translation>Компилятор карт молча отбрасывает или неверно читает часть скрипта.</translation>
    </message>
    <message>
        <source>The map compiler takes another definition of a name than the game.</source>
        <translation>Компилятор карт берёт не то определение имени, что игра.</translation>
    </message>
    <message>
        <source>A line for the map tools names an image or a material that they do not find.</source>
        <translation>Строка для инструментов карт называет изображение или материал, которых они не находят.</translation>
    </message>
    <message>
        <source>A level stores other flags for a material than its script now gives.</source>
        <translation>В уровне для материала записаны не те флаги, что сейчас задаёт его скрипт.</translation>
    </message>
    <message>
        <source>The map compiler takes the first definition that it reads, and &apos;:q3map&apos; does not change that. It has read line %1 of %2 before.</source>
        <translation>Компилятор карт берёт первое прочитанное определение, и «:q3map» этого не меняет. Раньше он прочёл строку %1 файла %2.</translation>
    </message>
    <message>
        <source>The game draws this definition, but the map compiler takes light and flags from line %1 of %2, which it reads first.</source>
        <translation>Игра рисует это определение, но компилятор карт берёт свет и флаги из строки %1 файла %2, которую читает раньше.</translation>
    </message>
    <message>
        <source>The map compiler takes light and flags from this definition, but the game draws that on line %1 of %2.</source>
        <translation>Компилятор карт берёт свет и флаги из этого определения, но игра рисует то, что в строке %1 файла %2.</translation>
    </message>
    <message>
        <source>The map compiler has read no &apos;%1&apos; by this line, so nothing is inherited.</source>
        <translation>До этой строки компилятор карт не встречал «%1», поэтому ничего не наследуется.</translation>
    </message>
    <message>
        <source>It also ignores any later definition of that name. Put the base first.</source>
        <translation>Он также проигнорирует все дальнейшие определения этого имени. Поставьте базовый материал раньше.</translation>
    </message>
    <message>
        <source>There is no material or image called &apos;%1&apos;.</source>
        <translation>Нет ни материала, ни изображения с именем «%1».</translation>
    </message>
    <message>
        <source>The map compiler finds no &apos;%1&apos;, and silently takes the light&apos;s colour from another image.</source>
        <translation>Компилятор карт не находит «%1» и молча берёт цвет света из другого изображения.</translation>
    </message>
    <message>
        <source>The map tools find no &apos;%1&apos;, so another image, or none, sets the texture&apos;s size on brushes.</source>
        <translation>Инструменты карт не находят «%1», поэтому размер текстуры на брашах задаёт другое изображение или никакое.</translation>
    </message>
    <message>
        <source>The map compiler skips this script</source>
        <translation>Компилятор карт пропускает этот скрипт</translation>
    </message>
    <message>
        <source>This edit needs no compile</source>
        <translation>Эта правка не требует компиляции</translation>
    </message>
    <message>
        <source>This edit needs a full compile</source>
        <translation>Эта правка требует полной компиляции</translation>
    </message>
    <message>
        <source>This edit needs -light, if you use -bounce</source>
        <translation>Эта правка требует -light, если вы используете -bounce</translation>
    </message>
    <message>
        <source>This edit needs -light</source>
        <translation>Эта правка требует -light</translation>
    </message>
    <message>
        <source>q3map_lightImage names it.</source>
        <translation>Его задаёт q3map_lightImage.</translation>
    </message>
    <message>
        <source>It is the first image of a stage, and no qer_editorImage stands above it.</source>
        <translation>Это первое изображение стадии, и выше него нет qer_editorImage.</translation>
    </message>
    <message>
        <source>It is the top of the sky box.</source>
        <translation>Это верх скайбокса.</translation>
    </message>
    <message>
        <source>qer_editorImage names it, and no q3map_lightImage is found.</source>
        <translation>Его задаёт qer_editorImage, а q3map_lightImage не найдено.</translation>
    </message>
    <message>
        <source>It has the material&apos;s name, and no other light image is found.</source>
        <translation>Оно носит имя материала, а другого изображения света не найдено.</translation>
    </message>
    <message>
        <source>It is the implicit image, and no other light image is found.</source>
        <translation>Это неявное изображение, а другого изображения света не найдено.</translation>
    </message>
    <message>
        <source>The map compiler finds no image, and takes a white one.</source>
        <translation>Компилятор карт не находит изображения и берёт белое.</translation>
    </message>
    <message>
        <source>q3map_lightRGB, divided by its largest channel.</source>
        <translation>q3map_lightRGB, делённый на наибольший канал.</translation>
    </message>
    <message>
        <source>The light image&apos;s mean, divided by its largest channel, so a dark image emits as much as a bright one.</source>
        <translation>Средний цвет изображения света, делённый на наибольший канал, так что тёмное изображение светит так же, как светлое.</translation>
    </message>
    <message>
        <source>The sky light takes its colours from the sky box instead.</source>
        <translation>Свет неба вместо этого берёт цвета из скайбокса.</translation>
    </message>
    <message>
        <source>%1 was compiled before &apos;%2&apos; had these flags: %3.</source>
        <translation>Уровень %1 скомпилирован до того, как у «%2» появились флаги: %3.</translation>
    </message>
    <message>
        <source>%1 was compiled when &apos;%2&apos; still had these flags: %3.</source>
        <translation>Уровень %1 скомпилирован, когда у «%2» ещё были флаги: %3.</translation>
    </message>
    <message>
        <source>The game goes by the level, so it needs a full compile.</source>
        <translation>Игра берёт флаги из уровня, поэтому нужна полная компиляция.</translation>
    </message>
    <message>
        <source>lowest elevation</source>
        <translation>наименьшая высота</translation>
    </message>
    <message>
        <source>highest elevation</source>
        <translation>наибольшая высота</translation>
    </message>
    <message>
        <source>colours from the box</source>
        <translation>цвета из скайбокса</translation>
    </message>
    <message>
        <source>softness</source>
        <translation>мягкость</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>выборки</translation>
    </message>
    <message>
        <source>directionality</source>
        <translation>направленность</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>слои</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>затухание</translation>
    </message>
    <message>
        <source>model</source>
        <translation>модель</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>вероятность</translation>
    </message>
    <message>
        <source>least scale</source>
        <translation>наименьший масштаб</translation>
    </message>
    <message>
        <source>greatest scale</source>
        <translation>наибольший масштаб</translation>
    </message>
    <message>
        <source>least angle</source>
        <translation>наименьший угол</translation>
    </message>
    <message>
        <source>greatest angle</source>
        <translation>наибольший угол</translation>
    </message>
    <message>
        <source>follows the slope</source>
        <translation>следует уклону</translation>
    </message>
    <message>
        <source>inverts alpha</source>
        <translation>обращает альфу</translation>
    </message>
    <message>
        <source>The editor draws the pixels whose alpha compares so with the number.</source>
        <translation>Редактор рисует пиксели, альфа которых так соотносится с числом.</translation>
    </message>
    <message>
        <source>s per unit</source>
        <translation>s на единицу</translation>
    </message>
    <message>
        <source>t per unit</source>
        <translation>t на единицу</translation>
    </message>
    <message>
        <source>units along s</source>
        <translation>единиц вдоль s</translation>
    </message>
    <message>
        <source>units along t</source>
        <translation>единиц вдоль t</translation>
    </message>
    <message>
        <source>Projects the image, which repeats after so many units along each axis.</source>
        <translation>Проецирует изображение, которое повторяется через столько единиц вдоль каждой оси.</translation>
    </message>
    <message>
        <source>Projects the image: each coordinate is the position times a vector.</source>
        <translation>Проецирует изображение: каждая координата — это положение, умноженное на вектор.</translation>
    </message>
    <message>
        <source>Repeats the image so many times as often. After a rotation it shears.</source>
        <translation>Повторяет изображение во столько раз чаще. После поворота даёт скос.</translation>
    </message>
    <message>
        <source>Turns the image about its corner.</source>
        <translation>Поворачивает изображение вокруг его угла.</translation>
    </message>
    <message>
        <source>Shifts the image, after every scale and rotation.</source>
        <translation>Сдвигает изображение после всех масштабирований и поворотов.</translation>
    </message>
    <message>
        <source>direction, low and high</source>
        <translation>направление, нижняя и верхняя границы</translation>
    </message>
    <message>
        <source>Multiplies by the square of normal times direction, which falls off faster on slopes.</source>
        <translation>Умножает на квадрат произведения нормали и направления, который на склонах убывает быстрее.</translation>
    </message>
    <message>
        <source>Multiplies by normal times direction: most where the surface faces that way.</source>
        <translation>Умножает на произведение нормали и направления: больше всего там, где поверхность обращена в эту сторону.</translation>
    </message>
    <message>
        <source>As dotProduct2, stretched so that low gives 0 and high gives 1.</source>
        <translation>Как dotProduct2, но нижняя граница даёт 0, а верхняя — 1.</translation>
    </message>
    <message>
        <source>As dotProduct, stretched so that low gives 0 and high gives 1.</source>
        <translation>Как dotProduct, но нижняя граница даёт 0, а верхняя — 1.</translation>
    </message>
    <message>
        <source>Gives every vertex this value.</source>
        <translation>Задаёт каждой вершине это значение.</translation>
    </message>
    <message>
        <source>Multiplies every vertex by this value.</source>
        <translation>Умножает каждую вершину на это значение.</translation>
    </message>
    <message>
        <source>The material&apos;s other mods act on all vertices inside its brush.</source>
        <translation>Остальные модификаторы материала действуют на все вершины внутри его браша.</translation>
    </message>
    <message>
        <source>Adds light where the surface lies in the open, if the level has flood light.</source>
        <translation>Добавляет свет там, где поверхность открыта, если на уровне есть заливающий свет.</translation>
    </message>
    <message>
        <source>A vertex-lit surface gets the sun even in shadow.</source>
        <translation>Поверхность с вершинным освещением получает солнце даже в тени.</translation>
    </message>
    <message>
        <source>Replaces all compiler settings above this line by that material&apos;s, which must be defined earlier.</source>
        <translation>Заменяет все настройки компилятора выше этой строки настройками того материала; он должен быть определён раньше.</translation>
    </message>
    <message>
        <source>Stacks fading copies of the surface, for fur or grass.</source>
        <translation>Наслаивает затухающие копии поверхности — для меха или травы.</translation>
    </message>
    <message>
        <source>Scatters a model over the surface.</source>
        <translation>Разбрасывает модель по поверхности.</translation>
    </message>
    <message>
        <source>Scatters Enemy Territory&apos;s foliage over the surface.</source>
        <translation>Разбрасывает по поверхности растительность Enemy Territory.</translation>
    </message>
    <message>
        <source>Chooses the open side of a fog.</source>
        <translation>Выбирает открытую сторону тумана.</translation>
    </message>
    <message>
        <source>Takes materials and alpha from the index image of its entity.</source>
        <translation>Берёт материалы и альфу из индексного изображения своей сущности.</translation>
    </message>
    <message>
        <source>The size by which the texture is scaled on brushes, in place of the image&apos;s.</source>
        <translation>Размер, по которому текстура масштабируется на брашах, вместо размера изображения.</translation>
    </message>
    <message>
        <source>Bakes a projection into the texture coordinates.</source>
        <translation>Запекает проекцию в текстурные координаты.</translation>
    </message>
    <message>
        <source>Bakes a change into the texture coordinates.</source>
        <translation>Запекает изменение в текстурные координаты.</translation>
    </message>
    <message>
        <source>Sets or scales the vertex alpha, which starts at 1. The lines act in their order.</source>
        <translation>Задаёт или масштабирует альфу вершин, которая вначале равна 1. Строки действуют по порядку.</translation>
    </message>
    <message>
        <source>Sets or scales the vertex colour. Light overwrites it, unless q3map_noVertexLight is set.</source>
        <translation>Задаёт или масштабирует цвет вершин. Освещение перезапишет его, если нет q3map_noVertexLight.</translation>
    </message>
    <message>
        <source>The map compiler finds no &apos;%1&apos;, so this line does nothing.</source>
        <translation>Компилятор карт не находит «%1», поэтому эта строка ничего не делает.</translation>
    </message>
    <message>
        <source>The map compiler ignores a lightmap size whose sides are not powers of two.</source>
        <translation>Компилятор карт игнорирует размер карты освещения, если его стороны не являются степенями двойки.</translation>
    </message>
    <message>
        <source>The map compiler keeps only the last &apos;%1&apos;, which is on line %2.</source>
        <translation>Компилятор карт учитывает только последнее «%1», которое стоит в строке %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; makes the map compiler take this surface for sky. For a lamp, write q3map_surfaceLight.</source>
        <translation>Из-за «%1» компилятор карт считает эту поверхность небом. Для лампы напишите q3map_surfaceLight.</translation>
    </message>
    <message>
        <source>Light overwrites these vertex colours, unless q3map_noVertexLight is set.</source>
        <translation>Свет перезаписывает эти цвета вершин, если не задано q3map_noVertexLight.</translation>
    </message>
    <message>
        <source>They differ: %1</source>
        <translation>Значения различаются: %1</translation>
    </message>
    <message>
        <source>Only some have: %1</source>
        <translation>Есть только у некоторых: %1</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>западноевропейская</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>центральноевропейская</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>балтийская</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>кириллица</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>греческая</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>турецкая</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>японская</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>корейская</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>китайская упрощённая</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>китайская традиционная</translation>
    </message>
    <message>
        <source>&apos;encoding&apos; names that of the files which are not UTF-8, and takes one of %1.</source>
        <translation>&apos;encoding&apos; задаёт кодировку файлов, которые не в UTF-8, и принимает одно из значений: %1.</translation>
    </message>
    <message>
        <source>This script is not UTF-8, so its comments are read as Latin-1. If that is wrong, name its encoding in lacquer.toml, as in: encoding = &quot;Windows-1251&quot;</source>
        <translation>Этот скрипт не в UTF-8, поэтому его комментарии читаются как Latin-1. Если это неверно, укажите кодировку в lacquer.toml, например: encoding = &quot;Windows-1251&quot;</translation>
    </message>
    <message>
        <source>on</source>
        <translation>вкл.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>по умолчанию</translation>
    </message>
    <message>
        <source>dynamic lights</source>
        <translation>динамический свет</translation>
    </message>
    <message>
        <source>fog on top</source>
        <translation>туман поверх</translation>
    </message>
    <message>
        <source>merged by</source>
        <translation>объединено</translation>
    </message>
    <message>
        <source>multiplying</source>
        <translation>умножением</translation>
    </message>
    <message>
        <source>adding</source>
        <translation>сложением</translation>
    </message>
    <message>
        <source>fades in fog</source>
        <translation>гаснет в тумане</translation>
    </message>
    <message>
        <source>%1 is spelled so everywhere already.</source>
        <translation>%1 уже везде написано именно так.</translation>
    </message>
    <message>
        <source>%1 has no companion like %2.</source>
        <translation>У %1 нет парного изображения вроде %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no strength of light, such as 500 or 2k.</source>
        <translation>«%1» — не сила света, как 500 или 2k.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no colour. These are: %2.</source>
        <translation>«%1» — не цвет. Допустимы: %2.</translation>
    </message>
    <message>
        <source>Mend the mistakes in %1 first.</source>
        <translation>Сначала исправьте ошибки в %1.</translation>
    </message>
    <message>
        <source>That would be %1 materials, and the limit is %2.</source>
        <translation>Получилось бы материалов: %1, а предел — %2.</translation>
    </message>
    <message>
        <source>The name %1 is given twice.</source>
        <translation>Имя %1 задано дважды.</translation>
    </message>
    <message>
        <source>A set has at most %1 images. Choose a folder with fewer.</source>
        <translation>В наборе может быть не больше %1 изображений. Выберите папку поменьше.</translation>
    </message>
    <message>
        <source>Lightmapped</source>
        <translation>С картой освещения</translation>
    </message>
    <message>
        <source>A wall or floor that the level&apos;s lights fall on.</source>
        <translation>Стена или пол, на которые падает свет уровня.</translation>
    </message>
    <message>
        <source>A lit wall whose bright parts shine, even in the dark.</source>
        <translation>Освещённая стена, яркие части которой светятся даже в темноте.</translation>
    </message>
    <message>
        <source>A fence, grate or leaf. The image&apos;s alpha makes the holes.</source>
        <translation>Забор, решётка или лист. Отверстия задаёт альфа изображения.</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Стекло</translation>
    </message>
    <message>
        <source>A see-through pane with a faint reflection.</source>
        <translation>Прозрачное стекло со слабым отражением.</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Декаль</translation>
    </message>
    <message>
        <source>A sign or stain that lies on a wall, blended by its alpha.</source>
        <translation>Знак или пятно на стене, смешиваемые по альфе.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Ландшафт</translation>
    </message>
    <message>
        <source>Two textures, blended by the alpha of the vertices.</source>
        <translation>Две текстуры, смешанные по альфе вершин.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>A liquid that ripples and drifts, and that players swim in.</source>
        <translation>Жидкость с рябью и течением, в которой плавают игроки.</translation>
    </message>
    <message>
        <source>A sun, and a box of six faces or two layers of drifting clouds.</source>
        <translation>Солнце и куб из шести граней или два слоя плывущих облаков.</translation>
    </message>
    <message>
        <source>A volume of fog. It needs no image.</source>
        <translation>Объём тумана. Изображение ему не нужно.</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Пламя</translation>
    </message>
    <message>
        <source>Flickering light that is added to what lies behind.</source>
        <translation>Мерцающий свет, прибавляемый к тому, что позади.</translation>
    </message>
    <message>
        <source>Soft Smoke</source>
        <translation>Мягкий дым</translation>
    </message>
    <message>
        <source>A puff that fades where it meets walls and floors, in engines that have depth fade.</source>
        <translation>Клуб дыма, тающий у стен и пола, в движках с затуханием по глубине.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Освещаемый</translation>
    </message>
    <message>
        <source>Bumps and highlights that follow the light. Where the engine&apos;s scripts cannot say that, it is written in the explicit format, which the game does not read.</source>
        <translation>Рельеф и блики, следующие за светом. Если скрипты движка не могут это выразить, материал записывается в явном формате, который игра не читает.</translation>
    </message>
    <message>
        <source>A skin that is lit by the light around the model.</source>
        <translation>Скин, освещаемый светом вокруг модели.</translation>
    </message>
    <message>
        <source>%1 does not read %2 files.</source>
        <translation>%1 не читает файлы %2.</translation>
    </message>
    <message>
        <source>%1 would draw it upside down.</source>
        <translation>%1 нарисует его вверх ногами.</translation>
    </message>
    <message>
        <source>%1 and %2 are joined in a TGA.</source>
        <translation>%1 и %2 объединяются в один TGA.</translation>
    </message>
    <message>
        <source>%1 is converted to a TGA.</source>
        <translation>%1 преобразуется в TGA.</translation>
    </message>
    <message>
        <source>A name is a path like textures/castle/wall, without spaces or an extension.</source>
        <translation>Имя — это путь вроде textures/castle/wall, без пробелов и расширения.</translation>
    </message>
    <message>
        <source>The game takes names of at most %1 characters.</source>
        <translation>Игра принимает имена длиной не более %1 симв.</translation>
    </message>
    <message>
        <source>%1 defines this name already.</source>
        <translation>%1 уже определяет это имя.</translation>
    </message>
    <message>
        <source>The images hold more than %1 MiB. Bring them in a part at a time.</source>
        <translation>Изображения занимают больше %1 МиБ. Добавляйте их по частям.</translation>
    </message>
    <message>
        <source>Nothing was replaced: %1 is in %2, which cannot hold the new text.</source>
        <translation>Ничего не заменено: файл %1 в кодировке %2, в которой нельзя записать новый текст.</translation>
    </message>
    <message>
        <source>The game has no such image yet. The material will be broken until it does.</source>
        <translation>В игре пока нет такого изображения. До его появления материал будет сломан.</translation>
    </message>
    <message>
        <source>Give either INPUT, or only --shots.</source>
        <translation>Укажите либо INPUT, либо только --shots.</translation>
    </message>
    <message>
        <source>This copy of Lacquer lacks the web viewer. The packages have it, and in a checkout `./dev web` builds it.</source>
        <translation>В этой копии Lacquer нет веб-просмотрщика. Он есть в пакетах, а в рабочей копии исходников его собирает `./dev web`.</translation>
    </message>
    <message>
        <source>It is not part of a page that Lacquer wrote, or has been changed since.</source>
        <translation>Он не относится к странице, записанной Lacquer, или был изменён с тех пор.</translation>
    </message>
    <message>
        <source>%1 has nothing to draw.</source>
        <translation>В %1 нечего рисовать.</translation>
    </message>
    <message>
        <source>The game cannot draw %1 (%2, line %3).</source>
        <translation>Игра не может нарисовать %1 (%2, строка %3).</translation>
    </message>
    <message>
        <source>It is left out of the page.</source>
        <translation>На страницу он не попадёт.</translation>
    </message>
    <message>
        <source>There is no material to put on a page.</source>
        <translation>Нет ни одного материала для страницы.</translation>
    </message>
    <message>
        <source>The page would hold %1 MiB of files, and the limit is %2. Choose fewer materials.</source>
        <translation>Страница содержала бы %1 МиБ файлов, а предел — %2. Выберите меньше материалов.</translation>
    </message>
    <message>
        <source>Part of the set</source>
        <translation>Часть набора</translation>
    </message>
    <message>
        <source>The definitions of the set</source>
        <translation>Определения набора</translation>
    </message>
    <message>
        <source>A set is packed under its folder&apos;s name. Rename the folder to change it.</source>
        <translation>Набор упаковывается под именем своей папки. Чтобы изменить имя, переименуйте папку.</translation>
    </message>
    <message>
        <source>Neither an image that the game reads nor a text</source>
        <translation>Не изображение, которое читает игра, и не текст</translation>
    </message>
    <message>
        <source>You have no loose image or material below %1.</source>
        <translation>В %1 у вас нет неупакованных изображений или материалов.</translation>
    </message>
    <message>
        <source>To the game, %1 has the same name as %2.</source>
        <translation>Для игры у %1 то же имя, что и у %2.</translation>
    </message>
    <message>
        <source>There is not enough memory for all of the images.</source>
        <translation>Не хватает памяти для всех изображений.</translation>
    </message>
    <message>
        <source>To save memory, this level&apos;s large images are shown at 1/%1 of their width. A material on a shape has all of it.</source>
        <translation>Ради экономии памяти большие изображения этого уровня показаны в 1/%1 ширины. На фигуре материал показан в полном размере.</translation>
    </message>
    <message>
        <source>It has %1 channels at %2 Hz. Save it in mono or stereo, at 22050 or 44100 Hz.</source>
        <translation>В нём каналов: %1, частота %2 Гц. Сохраните его в моно или стерео, с частотой 22050 или 44100 Гц.</translation>
    </message>
    <message>
        <source>The game plays only WAV files with plain samples of 8 or 16 bits.</source>
        <translation>Игра воспроизводит только WAV-файлы с несжатыми отсчётами по 8 или 16 бит.</translation>
    </message>
    <message>
        <source>Lacquer plays only WAV and Ogg Vorbis.</source>
        <translation>Lacquer воспроизводит только WAV и Ogg Vorbis.</translation>
    </message>
    <message>
        <source>There is no sound device.</source>
        <translation>Нет звукового устройства.</translation>
    </message>
    <message>
        <source>How far the sound is heard. A level&apos;s speakers reach 1330.</source>
        <translation>На каком расстоянии слышен звук. Источники звука на уровне слышны на 1330.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>1 is as loud as the file.</source>
        <translation>1 — громкость самого файла.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>The playhead&apos;s second at which it begins.</source>
        <translation>Секунда на шкале времени, с которой он начинается.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Plays again and again, and not once.</source>
        <translation>Звучит снова и снова, а не один раз.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Sounds the same wherever the camera is, as music does.</source>
        <translation>Звучит одинаково, где бы ни была камера, как музыка.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>A WAV or Ogg file.</source>
        <translation>Файл WAV или Ogg.</translation>
    </message>
    <message>
        <source>%1 is not played: the sounds together are too long.</source>
        <translation>%1 не воспроизводится: звуки вместе слишком длинные.</translation>
    </message>
    <message>
        <source>The game lists only %1 scripts, and ignores this one. Take out pk3s that you do not need.</source>
        <translation>Игра учитывает только первые скрипты (их %1) и пропускает этот. Уберите ненужные pk3.</translation>
    </message>
    <message>
        <source>There are more hints than the limit of %1, so the rest are left out.</source>
        <translation>Подсказок больше предела (%1), поэтому остальные пропущены.</translation>
    </message>
    <message>
        <source>The game ignores a script, because it has listed too many before it.</source>
        <translation>Игра пропускает скрипт, потому что до него их уже слишком много.</translation>
    </message>
</context>
<context>
    <name>lacquer::AdditionBar</name>
    <message>
        <source>Add %1</source>
        <translation>Добавить %1</translation>
    </message>
    <message>
        <source>For the Map Compiler</source>
        <translation>Для компилятора карт</translation>
    </message>
    <message>
        <source>For the Level Editor</source>
        <translation>Для редактора уровней</translation>
    </message>
</context>
<context>
    <name>lacquer::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>lacquer::BrowserPanel</name>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>Search materials</source>
        <translation>Поиск материалов</translation>
    </message>
    <message>
        <source>Name, keyword, image or level</source>
        <translation>Имя, слово, изображение или уровень</translation>
    </message>
    <message>
        <source>Show as Grid</source>
        <translation>Показать сеткой</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Сломанные</translation>
    </message>
    <message>
        <source>Defined More Than Once</source>
        <translation>Определённые несколько раз</translation>
    </message>
    <message>
        <source>Not Packed</source>
        <translation>Неупакованные</translation>
    </message>
    <message>
        <source>Not from the Base Game</source>
        <translation>Не из базовой игры</translation>
    </message>
    <message>
        <source>Images Without a Script</source>
        <translation>Изображения без скрипта</translation>
    </message>
    <message>
        <source>Used by Any Level</source>
        <translation>Используемые на уровнях</translation>
    </message>
    <message>
        <source>Used by This Level</source>
        <translation>Используемые на этом уровне</translation>
    </message>
    <message>
        <source>In This File</source>
        <translation>В этом файле</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>Найдено: %n</numerusform>
            <numerusform>Найдено: %n</numerusform>
            <numerusform>Найдено: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Materials: %1</source>
        <translation>Материалов: %1</translation>
    </message>
    <message>
        <source>No game is open</source>
        <translation>Игра не открыта</translation>
    </message>
    <message>
        <source>The File menu offers the games on this computer.</source>
        <translation>В меню «Файл» есть игры, найденные на этом компьютере.</translation>
    </message>
    <message>
        <source>Reading materials…</source>
        <translation>Чтение материалов…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Ничего не найдено</translation>
    </message>
    <message>
        <source>Try part of a name, a keyword, an image, or a level&apos;s name.</source>
        <translation>Попробуйте часть имени, ключевое слово, изображение или название уровня.</translation>
    </message>
    <message>
        <source>No materials yet</source>
        <translation>Материалов пока нет</translation>
    </message>
    <message>
        <source>Drop an image or a folder of them on the window, or press the plus below.</source>
        <translation>Перетащите в окно изображение или папку с ними либо нажмите плюс внизу.</translation>
    </message>
    <message>
        <source>Nothing matches so far</source>
        <translation>Пока ничего не найдено</translation>
    </message>
    <message>
        <source>The levels are still being read.</source>
        <translation>Уровни ещё читаются.</translation>
    </message>
</context>
<context>
    <name>lacquer::CaptureActions</name>
    <message>
        <source>Save Screenshot…</source>
        <translation>Сохранить снимок…</translation>
    </message>
    <message>
        <source>Copy Screenshot</source>
        <translation>Копировать снимок</translation>
    </message>
    <message>
        <source>Save Frame Sequence…</source>
        <translation>Сохранить серию кадров…</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Снимок</translation>
    </message>
    <message>
        <source>The viewport has no picture to save.</source>
        <translation>В окне просмотра нет картинки для сохранения.</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Изображения PNG (*.png)</translation>
    </message>
    <message>
        <source>The picture for %1 could not be drawn.</source>
        <translation>Не удалось нарисовать картинку для %1.</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>Сохранить снимок</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Save Frame Sequence</source>
        <translation>Сохранить серию кадров</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>&amp;Кадров:</translation>
    </message>
    <message>
        <source>Frames per &amp;second:</source>
        <translation>Кадров в &amp;секунду:</translation>
    </message>
    <message>
        <source>As the viewport (%1 × %2)</source>
        <translation>Как в окне просмотра (%1 × %2)</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Размер:</translation>
    </message>
    <message>
        <source>Saving frames…</source>
        <translation>Сохранение кадров…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n frame(s) in %1</source>
        <translation>
            <numerusform>В %1 сохранён %n кадр</numerusform>
            <numerusform>В %1 сохранено %n кадра</numerusform>
            <numerusform>В %1 сохранено %n кадров</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists already. Replace it and the frames after it?</source>
        <translation>%1 уже существует. Заменить его и следующие кадры?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
</context>
<context>
    <name>lacquer::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Автодополнение</translation>
    </message>
</context>
<context>
    <name>lacquer::CostPanel</name>
    <message>
        <source>%1 KB</source>
        <translation>%1 КБ</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 МБ</translation>
    </message>
    <message>
        <source>Cost on a target:</source>
        <translation>Затраты на платформе:</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Платформа</translation>
    </message>
    <message>
        <source>No material is selected</source>
        <translation>Материал не выбран</translation>
    </message>
    <message>
        <source>Its passes, memory and work for the CPU are listed here.</source>
        <translation>Здесь показаны его проходы, память и работа для ЦП.</translation>
    </message>
    <message>
        <source>Cannot do</source>
        <translation>Невозможно</translation>
    </message>
    <message>
        <source>CPU: positions</source>
        <translation>ЦП: позиции</translation>
    </message>
    <message>
        <source>CPU: normals</source>
        <translation>ЦП: нормали</translation>
    </message>
    <message>
        <source>CPU: colour of the fog pass</source>
        <translation>ЦП: цвет прохода тумана</translation>
    </message>
    <message>
        <source>CPU, in fog: colour of stage %1</source>
        <translation>ЦП, в тумане: цвет стадии %1</translation>
    </message>
    <message>
        <source>CPU: colour of stage %1</source>
        <translation>ЦП: цвет стадии %1</translation>
    </message>
    <message>
        <source>CPU: coordinates of the fog pass</source>
        <translation>ЦП: координаты прохода тумана</translation>
    </message>
    <message>
        <source>CPU: coordinates of stage %1</source>
        <translation>ЦП: координаты стадии %1</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>%1, or %2 in fog</source>
        <translation>%1, в тумане %2</translation>
    </message>
    <message>
        <source>Texture memory</source>
        <translation>Память текстур</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>ЦП</translation>
    </message>
    <message>
        <source>Nothing: the GPU makes every attribute.</source>
        <translation>Ничего: все атрибуты вычисляет видеокарта.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Треугольники</translation>
    </message>
    <message>
        <source>%1, or %2 over all passes</source>
        <translation>%1, по всем проходам %2</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Вершины</translation>
    </message>
    <message>
        <source>%1, of which %2 need the CPU</source>
        <translation>%1, из них на ЦП — %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>%1: images %2, lightmaps %3, geometry %4</source>
        <translation>%1: изображения %2, карты освещения %3, геометрия %4</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Its materials, by triangles × passes</source>
        <translation>Его материалы, по треугольникам × проходам</translation>
    </message>
    <message>
        <source>%1 × %2, %3, CPU</source>
        <translation>%1 × %2, %3, ЦП</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Затраты</translation>
    </message>
</context>
<context>
    <name>lacquer::DiskWatcher</name>
    <message>
        <source>%1 is gone from the disk. Save it to keep it.</source>
        <translation>Файл %1 исчез с диска. Сохраните его, чтобы не потерять.</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>Перезагрузить с диска</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed.</source>
        <translation>Файл %1 изменён другой программой и перезагружен.</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>Загрузить чужую версию</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Оставить мою</translation>
    </message>
    <message>
        <source>Another program changed %1, and you have unsaved edits in it. Undo brings yours back if you load theirs.</source>
        <translation>Другая программа изменила %1, а у вас в нём есть несохранённые правки. Если загрузить чужую версию, отмена вернёт вашу.</translation>
    </message>
</context>
<context>
    <name>lacquer::Document</name>
    <message>
        <source>Delete Text</source>
        <translation>Удаление текста</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Ввод текста</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Преобразовать в UTF-8</translation>
    </message>
</context>
<context>
    <name>lacquer::DocumentCommands</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>Сохранить &amp;все</translation>
    </message>
    <message>
        <source>&amp;Close File</source>
        <translation>&amp;Закрыть файл</translation>
    </message>
</context>
<context>
    <name>lacquer::DrawOrderPanel</name>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Сортировка</translation>
    </message>
    <message>
        <source>Why Here</source>
        <translation>Почему здесь</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Треугольники</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>Batches to draw</source>
        <translation>Рисуемые пакеты</translation>
    </message>
    <message>
        <source>Draw All</source>
        <translation>Рисовать все</translation>
    </message>
    <message>
        <source>Previous Batch</source>
        <translation>Предыдущий пакет</translation>
    </message>
    <message>
        <source>Next Batch</source>
        <translation>Следующий пакет</translation>
    </message>
    <message>
        <source>Nothing is drawn</source>
        <translation>Ничего не рисуется</translation>
    </message>
    <message>
        <source>The batches of the viewport&apos;s picture are listed here, in order.</source>
        <translation>Здесь по порядку перечислены пакеты картинки в окне просмотра.</translation>
    </message>
    <message>
        <source>Batch %1 of %2</source>
        <translation>Пакет %1 из %2</translation>
    </message>
    <message>
        <source>Batches: %1</source>
        <translation>Пакетов: %1</translation>
    </message>
    <message>
        <source>Pick a batch to draw the frame up to it and learn why it comes there.</source>
        <translation>Выберите пакет, чтобы нарисовать кадр до него и узнать, почему он на этом месте.</translation>
    </message>
    <message>
        <source>Draw Order</source>
        <translation>Порядок отрисовки</translation>
    </message>
    <message>
        <source>Pictures one by one: batches %1, passes %2. Grouped: batches %3, passes %4.</source>
        <translation>Картинки по одной: пакетов — %1, проходов — %2. С группировкой: пакетов — %3, проходов — %4.</translation>
    </message>
</context>
<context>
    <name>lacquer::Drawer</name>
    <message>
        <source>Float This Panel, to Move It Elsewhere</source>
        <translation>Открепить панель, чтобы перенести её</translation>
    </message>
    <message>
        <source>Open or Fold the Bottom &amp;Panel</source>
        <translation>Открыть или свернуть нижнюю &amp;панель</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Панели</translation>
    </message>
</context>
<context>
    <name>lacquer::EditorPointer</name>
    <message>
        <source>Change Number</source>
        <translation>Изменить число</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Изменить цвет</translation>
    </message>
    <message>
        <source>%1 × %2, with alpha</source>
        <translation>%1 × %2, с альфой</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>lacquer::EncodingMenu</name>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Кодировка</translation>
    </message>
    <message>
        <source>Convert This File to UTF-8</source>
        <translation>Преобразовать этот файл в UTF-8</translation>
    </message>
    <message>
        <source>Not UTF-8: choose…</source>
        <translation>Не UTF-8: выбрать…</translation>
    </message>
    <message>
        <source>This file is shown as Latin-1 until you name its encoding</source>
        <translation>Файл показан как Latin-1, пока вы не укажете его кодировку</translation>
    </message>
    <message>
        <source>The encoding of this file</source>
        <translation>Кодировка этого файла</translation>
    </message>
    <message>
        <source>lacquer.toml says that files which are not UTF-8 are:</source>
        <translation>Кодировка файлов не в UTF-8 задана в lacquer.toml:</translation>
    </message>
    <message>
        <source>This game&apos;s files that are not UTF-8 are:</source>
        <translation>Кодировка файлов этой игры, которые не в UTF-8:</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Преобразовать в UTF-8</translation>
    </message>
    <message>
        <source>Choose Encoding</source>
        <translation>Выбрать кодировку</translation>
    </message>
    <message>
        <source>Nothing was changed: %1 is read as %2, which has no “%3”.</source>
        <translation>Ничего не изменено: %1 читается как %2, где нет символа «%3».</translation>
    </message>
</context>
<context>
    <name>lacquer::EngineDialog</name>
    <message>
        <source>Choose the Game&apos;s Program</source>
        <translation>Выбор программы игры</translation>
    </message>
    <message>
        <source>Test in Game starts this program, such as ioquake3 or openarena, on your files. It runs on a copy of your settings, so your own stay as they are.</source>
        <translation>«Проверить в игре» запускает эту программу, например ioquake3 или openarena, с вашими файлами. Она работает с копией ваших настроек, так что ваши собственные не меняются.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>&amp;Программа:</translation>
    </message>
    <message>
        <source>Lacquer remembers it for this game.</source>
        <translation>Lacquer запомнит её для этой игры.</translation>
    </message>
    <message>
        <source>Name a file that can be run.</source>
        <translation>Укажите исполняемый файл.</translation>
    </message>
</context>
<context>
    <name>lacquer::EnginePair</name>
    <message>
        <source>Side by Side With</source>
        <translation>Рядом с</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>lacquer::Exporter</name>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>The explicit format spells out every value, so that a reader needs none of the engine&apos;s hidden rules.</source>
        <translation>Явный формат записывает каждое значение, так что читающему не нужны скрытые правила движка.</translation>
    </message>
    <message>
        <source>This material: %1</source>
        <translation>Этот материал: %1</translation>
    </message>
    <message>
        <source>This file: %1</source>
        <translation>Этот файл: %1</translation>
    </message>
    <message>
        <source>Everything in %1</source>
        <translation>Всё в %1</translation>
    </message>
    <message>
        <source>Explicit format (.material.toml)</source>
        <translation>Явный формат (.material.toml)</translation>
    </message>
    <message>
        <source>Script (.shader)</source>
        <translation>Скрипт (.shader)</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Что:</translation>
    </message>
    <message>
        <source>&amp;As:</source>
        <translation>&amp;Формат:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Unsaved edits are exported too.</source>
        <translation>Несохранённые правки тоже экспортируются.</translation>
    </message>
    <message>
        <source>Name a folder. It is made if it does not exist.</source>
        <translation>Укажите папку. Если её нет, она будет создана.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Идёт экспорт</translation>
    </message>
    <message>
        <source>Exported to %1. Materials: %2. Files: %3.</source>
        <translation>Экспортировано в %1. Материалов: %2. Файлов: %3.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Отчёт об экспорте</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>Missing files</source>
        <translation>Отсутствующие файлы</translation>
    </message>
    <message>
        <source>Hidden by others</source>
        <translation>Перекрыто другими</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>Show Folder</source>
        <translation>Показать папку</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>&amp;Explicit Format or Scripts…</source>
        <translation>&amp;Явный формат или скрипты…</translation>
    </message>
    <message>
        <source>&amp;Web Page…</source>
        <translation>&amp;Веб-страница…</translation>
    </message>
</context>
<context>
    <name>lacquer::FamilyDialog</name>
    <message>
        <source>Make a Family</source>
        <translation>Создать семейство</translation>
    </message>
    <message>
        <source>Copies of %1, one for each combination. Leave empty what stays as it is.</source>
        <translation>Копии %1, по одной на каждое сочетание. Оставьте пустым то, что не меняется.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Also a &amp;non-solid one of each</source>
        <translation>Также &amp;нетвёрдый вариант каждого</translation>
    </message>
    <message>
        <source>&amp;Light strengths:</source>
        <translation>&amp;Сила света:</translation>
    </message>
    <message>
        <source>N&amp;ames:</source>
        <translation>И&amp;мена:</translation>
    </message>
    <message>
        <source>New materials</source>
        <translation>Новые материалы</translation>
    </message>
    <message>
        <source>Such as: %1</source>
        <translation>Например: %1</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Выбрать цвет</translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation>&amp;Цвета:</translation>
    </message>
    <message>
        <source>&amp;Images:</source>
        <translation>&amp;Изображения:</translation>
    </message>
    <message>
        <source>New materials: %1.</source>
        <translation>Новых материалов: %1.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Пропущено: %1.</translation>
    </message>
</context>
<context>
    <name>lacquer::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Previous Match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next Match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Заменить все</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>Найдено: %n</numerusform>
            <numerusform>Найдено: %n</numerusform>
            <numerusform>Найдено: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
</context>
<context>
    <name>lacquer::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
</context>
<context>
    <name>lacquer::FormRowWidget</name>
    <message>
        <source>Move %1 up</source>
        <translation>Переместить %1 выше</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>Переместить %1 ниже</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удалить %1</translation>
    </message>
</context>
<context>
    <name>lacquer::FrameExplainer</name>
    <message>
        <source>First in the portal&apos;s view</source>
        <translation>Первый в виде портала</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Первый</translation>
    </message>
    <message>
        <source>Higher sort</source>
        <translation>Сортировка выше</translation>
    </message>
    <message>
        <source>Another lightmap</source>
        <translation>Другая карта освещения</translation>
    </message>
    <message>
        <source>Same sort, loaded later</source>
        <translation>Та же сортировка, загружен позже</translation>
    </message>
    <message>
        <source>Level after entities</source>
        <translation>Уровень после сущностей</translation>
    </message>
    <message>
        <source>Later entity</source>
        <translation>Следующая сущность</translation>
    </message>
    <message>
        <source>In a later fog</source>
        <translation>В следующем тумане</translation>
    </message>
    <message>
        <source>Lit after unlit</source>
        <translation>Освещённые после неосвещённых</translation>
    </message>
    <message>
        <source>Last batch was full</source>
        <translation>Прошлый пакет заполнен</translation>
    </message>
    <message>
        <source>2D, over the view</source>
        <translation>2D, поверх вида</translation>
    </message>
    <message>
        <source>This is the preview&apos;s backdrop, with sort %1.</source>
        <translation>Это фон предпросмотра с сортировкой %1.</translation>
    </message>
    <message>
        <source>The game draws its default material here, which has sort %1.</source>
        <translation>Здесь игра рисует стандартный материал с сортировкой %1.</translation>
    </message>
    <message>
        <source>Its sort is %1. %2</source>
        <translation>Его сортировка — %1. %2</translation>
    </message>
    <message>
        <source>Its sort is %1.</source>
        <translation>Его сортировка — %1.</translation>
    </message>
    <message>
        <source>Its sort is %1, as written on line %2 of %3.</source>
        <translation>Его сортировка — %1, как указано в строке %2 файла %3.</translation>
    </message>
    <message>
        <source>The view through a mirror or portal is drawn first, and the main view over it.</source>
        <translation>Сначала рисуется вид через зеркало или портал, а поверх него — основной.</translation>
    </message>
    <message>
        <source>The game draws by ascending sort, never by distance.</source>
        <translation>Игра рисует по возрастанию сортировки и никогда — по расстоянию.</translation>
    </message>
    <message>
        <source>It is drawn after %1, whose sort is only %2, whichever of them is nearer.</source>
        <translation>Он рисуется после %1, у которого сортировка всего %2, какой бы из них ни был ближе.</translation>
    </message>
    <message>
        <source>The game loads a material once for each lightmap, and draws these copies in that order.</source>
        <translation>Игра загружает материал отдельно для каждой карты освещения и рисует копии в этом порядке.</translation>
    </message>
    <message>
        <source>%1 has the same sort and is loaded earlier, so it is drawn first, whichever of them is nearer. To fix their order, give one of them a sort of its own.</source>
        <translation>У %1 та же сортировка, и он загружается раньше, поэтому рисуется первым, какой бы из них ни был ближе. Чтобы закрепить порядок, задайте одному из них свою сортировку.</translation>
    </message>
    <message>
        <source>Within one material, entities are drawn in the order of the scene, and the level last.</source>
        <translation>В пределах одного материала сущности рисуются в порядке сцены, а уровень — последним.</translation>
    </message>
    <message>
        <source>Within one material, surfaces in no fog are drawn first, then those of each fog.</source>
        <translation>В пределах одного материала сначала рисуются поверхности вне тумана, затем — в каждом тумане.</translation>
    </message>
    <message>
        <source>Within one material, surfaces that a dynamic light reaches are drawn last.</source>
        <translation>В пределах одного материала поверхности под динамическим светом рисуются последними.</translation>
    </message>
    <message>
        <source>The batch before it was full, so the material goes on in a new one.</source>
        <translation>Предыдущий пакет заполнился, поэтому материал продолжается в новом.</translation>
    </message>
    <message>
        <source>Pictures are drawn over the view in the order in which the game asks for them, whatever their sort.</source>
        <translation>Картинки рисуются поверх вида в том порядке, в каком их запрашивает игра, независимо от сортировки.</translation>
    </message>
    <message>
        <source>white</source>
        <translation>белый</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>анимация</translation>
    </message>
    <message>
        <source>lightmap</source>
        <translation>карта освещения</translation>
    </message>
    <message>
        <source>built-in image</source>
        <translation>встроенное изображение</translation>
    </message>
    <message>
        <source>Sky box</source>
        <translation>Скайбокс</translation>
    </message>
    <message>
        <source>Dynamic light</source>
        <translation>Динамический свет</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Стадия %1</translation>
    </message>
    <message>
        <source>Default material</source>
        <translation>Стандартный материал</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Стадия %1: %2</translation>
    </message>
    <message>
        <source>Stages %1 and %2: %3</source>
        <translation>Стадии %1 и %2: %3</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>A light&apos;s glow</source>
        <translation>Свечение источника света</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>Сплошной цвет</translation>
    </message>
    <message>
        <source>Pictures are drawn in the order of the pile, whatever their sort. One joins an earlier batch of its material if that changes no pixel.</source>
        <translation>Картинки рисуются в порядке стопки, независимо от сортировки. Картинка присоединяется к более раннему пакету своего материала, если это не меняет ни одного пикселя.</translation>
    </message>
</context>
<context>
    <name>lacquer::GamePreferences</name>
    <message>
        <source>%1 on %2</source>
        <extracomment>A mod and the game underneath it</extracomment>
        <translation>%1 поверх %2</translation>
    </message>
</context>
<context>
    <name>lacquer::GameSearchPanel</name>
    <message>
        <source>Find in every script</source>
        <translation>Искать во всех скриптах</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Find and Replace in &amp;Game…</source>
        <translation>Найти и заменить в &amp;игре…</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Идёт поиск</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>Найдено: %n</numerusform>
            <numerusform>Найдено: %n</numerusform>
            <numerusform>Найдено: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Search the whole game</source>
        <translation>Поиск по всей игре</translation>
    </message>
    <message>
        <source>Packed scripts and unsaved edits are searched too.</source>
        <translation>Поиск идёт и по упакованным скриптам, и по несохранённым правкам.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Ничего не найдено</translation>
    </message>
    <message>
        <source>Matches replaced: %1</source>
        <translation>Заменено совпадений: %1</translation>
    </message>
    <message>
        <source>Replacing would change nothing.</source>
        <translation>Замена ничего не изменит.</translation>
    </message>
    <message>
        <source>Nothing was replaced, because %1 has changed since the preview.</source>
        <translation>Ничего не заменено, потому что %1 изменился после предпросмотра.</translation>
    </message>
    <message>
        <source>Replacing…</source>
        <translation>Замена…</translation>
    </message>
    <message>
        <source>%1 was left out, because it has changed since the preview.</source>
        <translation>%1 пропущен: он изменился после предпросмотра.</translation>
    </message>
</context>
<context>
    <name>lacquer::GameSettings</name>
    <message>
        <source>&amp;Dialect</source>
        <translation>&amp;Диалект</translation>
    </message>
    <message>
        <source>&amp;Base Game…</source>
        <translation>&amp;Базовая игра…</translation>
    </message>
    <message>
        <source>The engine whose reading of scripts is imitated</source>
        <translation>Движок, чьё чтение скриптов воспроизводится</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Переключить</translation>
    </message>
    <message>
        <source>Keep Quake 3</source>
        <translation>Оставить Quake 3</translation>
    </message>
    <message>
        <source>These scripts use keywords of %1. Read them as that engine does?</source>
        <translation>В этих скриптах есть ключевые слова %1. Читать их так, как этот движок?</translation>
    </message>
    <message>
        <source>Base Game</source>
        <translation>Базовая игра</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>&amp;Base game:</source>
        <translation>&amp;Базовая игра:</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Такой папки нет.</translation>
    </message>
    <message>
        <source>Images, scripts and levels that this game lacks are taken from the games under it. Each folder here lies over the one before it.</source>
        <translation>Изображения, скрипты и уровни, которых нет в этой игре, берутся из игр под ней. Каждая папка здесь лежит поверх предыдущей.</translation>
    </message>
    <message>
        <source>An empty field is left out.</source>
        <translation>Пустое поле пропускается.</translation>
    </message>
    <message>
        <source>Over that:</source>
        <translation>Поверх неё:</translation>
    </message>
    <message>
        <source>&amp;Also Check For</source>
        <translation>&amp;Также проверять для</translation>
    </message>
    <message>
        <source>lacquer.toml names this engine.</source>
        <translation>Этот движок указан в lacquer.toml.</translation>
    </message>
    <message>
        <source>Also checked for: %1</source>
        <translation>Также проверяется для: %1</translation>
    </message>
    <message>
        <source>Reading as %1. %2</source>
        <translation>Читается как %1. %2</translation>
    </message>
</context>
<context>
    <name>lacquer::GlView</name>
    <message>
        <source>The graphics driver gives no OpenGL context.</source>
        <translation>Графический драйвер не выдаёт контекст OpenGL.</translation>
    </message>
    <message>
        <source>The graphics driver offers only OpenGL %1.%2.</source>
        <translation>Графический драйвер поддерживает только OpenGL %1.%2.</translation>
    </message>
    <message>
        <source>The graphics driver&apos;s OpenGL context cannot be used.</source>
        <translation>Контекст OpenGL графического драйвера непригоден.</translation>
    </message>
    <message>
        <source>The graphics driver has no framebuffer objects or no shaders, which Qt needs to show OpenGL.</source>
        <translation>В графическом драйвере нет объектов кадрового буфера или шейдеров, которые нужны Qt для показа OpenGL.</translation>
    </message>
</context>
<context>
    <name>lacquer::History</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>&amp;Вперёд</translation>
    </message>
</context>
<context>
    <name>lacquer::ImageFiles</name>
    <message>
        <source>Images (%1)</source>
        <translation>Изображения (%1)</translation>
    </message>
    <message>
        <source>six faces</source>
        <translation>шесть граней</translation>
    </message>
    <message numerus="yes">
        <source>%n frames</source>
        <translation>
            <numerusform>%n кадр</numerusform>
            <numerusform>%n кадра</numerusform>
            <numerusform>%n кадров</numerusform>
        </translation>
    </message>
    <message>
        <source>holes</source>
        <translation>отверстия</translation>
    </message>
    <message>
        <source>soft alpha</source>
        <translation>плавная альфа</translation>
    </message>
</context>
<context>
    <name>lacquer::ImagePicker</name>
    <message>
        <source>Choose a Video</source>
        <translation>Выбор видео</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Выбор изображения</translation>
    </message>
    <message>
        <source>Search by name or folder</source>
        <translation>Поиск по имени или папке</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Ничего не найдено</translation>
    </message>
    <message>
        <source>&amp;Both</source>
        <translation>&amp;Оба</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>&amp;Цвет</translation>
    </message>
    <message>
        <source>&amp;Alpha</source>
        <translation>&amp;Альфа</translation>
    </message>
    <message>
        <source>%1, %2 × %3, with alpha</source>
        <translation>%1, %2 × %3, с альфой</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>The game has more than these. Type a part of a name to find them.</source>
        <translation>В игре есть и другие. Введите часть имени, чтобы найти их.</translation>
    </message>
</context>
<context>
    <name>lacquer::LevelDialog</name>
    <message>
        <source>Open Level</source>
        <translation>Открыть уровень</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Поиск уровней</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>This game has no levels</source>
        <translation>В этой игре нет уровней</translation>
    </message>
    <message>
        <source>Lacquer looks for .bsp files in the maps folder.</source>
        <translation>Lacquer ищет файлы .bsp в папке maps.</translation>
    </message>
    <message>
        <source>No level matches</source>
        <translation>Подходящих уровней нет</translation>
    </message>
</context>
<context>
    <name>lacquer::LevelLight</name>
    <message>
        <source>The level cannot be relit. %1</source>
        <translation>Не удаётся заново осветить уровень. %1</translation>
    </message>
</context>
<context>
    <name>lacquer::ListEdit</name>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
</context>
<context>
    <name>lacquer::LookActions</name>
    <message>
        <source>Bloom</source>
        <translation>Блум</translation>
    </message>
    <message>
        <source>Sky Backdrop…</source>
        <translation>Небо на фоне…</translation>
    </message>
    <message>
        <source>Bloom Settings…</source>
        <translation>Настройки блума…</translation>
    </message>
    <message>
        <source>Pixels that are brighter than the threshold spread their light.</source>
        <translation>Пиксели ярче порога рассеивают свой свет.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>No sky</source>
        <translation>Без неба</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>используется</translation>
    </message>
    <message>
        <source>Pick a sky as the backdrop</source>
        <translation>Выберите небо для фона</translation>
    </message>
</context>
<context>
    <name>lacquer::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
</context>
<context>
    <name>lacquer::ManualPanel</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск по руководству</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Float or Dock the Manual</source>
        <translation>Открепить или закрепить руководство</translation>
    </message>
    <message>
        <source>&amp;Help on the Word at the Caret</source>
        <translation>&amp;Справка по слову под курсором</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>Your &amp;First Material</source>
        <translation>Ваш &amp;первый материал</translation>
    </message>
</context>
<context>
    <name>lacquer::ManualView</name>
    <message>
        <source>No part of the manual has all of these words. The manual is in English.</source>
        <translation>Ни в одной части руководства нет всех этих слов. Руководство написано по-английски.</translation>
    </message>
</context>
<context>
    <name>lacquer::MaterialCommands</name>
    <message>
        <source>Materials</source>
        <translation>Материалы</translation>
    </message>
    <message>
        <source>Go to &amp;Material…</source>
        <translation>К &amp;материалу…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Material…</source>
        <translation>&amp;Дублировать материал…</translation>
    </message>
    <message>
        <source>&amp;Delete Material</source>
        <translation>&amp;Удалить материал</translation>
    </message>
    <message>
        <source>&amp;Copy Name</source>
        <translation>&amp;Копировать имя</translation>
    </message>
    <message>
        <source>&amp;Materials That Use This Image</source>
        <translation>&amp;Материалы с этим изображением</translation>
    </message>
    <message>
        <source>no script</source>
        <translation>без скрипта</translation>
    </message>
    <message>
        <source>Type parts of a material&apos;s or an image&apos;s name</source>
        <translation>Введите части имени материала или изображения</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Имя:</translation>
    </message>
    <message>
        <source>Duplicate Material</source>
        <translation>Дублировать материал</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Delete Material</source>
        <translation>Удалить материал</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings it back.</source>
        <translation>%1 удалён. Отмена вернёт его.</translation>
    </message>
    <message>
        <source>This material uses no image file.</source>
        <translation>Этот материал не использует файлов изображений.</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Переименовать…</translation>
    </message>
    <message>
        <source>Materials deleted: %1. Undo brings them back.</source>
        <translation>Удалено материалов: %1. Отмена вернёт их.</translation>
    </message>
</context>
<context>
    <name>lacquer::MaterialListModel</name>
    <message>
        <source>An image without a script.</source>
        <translation>Изображение без скрипта.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>Packed in %1.</source>
        <translation>Упакован в %1.</translation>
    </message>
    <message numerus="yes">
        <source>Defined %n times; this one overrides the rest.</source>
        <translation>
            <numerusform>Определён %n раз; это определение перекрывает остальные.</numerusform>
            <numerusform>Определён %n раза; это определение перекрывает остальные.</numerusform>
            <numerusform>Определён %n раз; это определение перекрывает остальные.</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken: the game cannot use it.</source>
        <translation>Сломан: игра не может его использовать.</translation>
    </message>
</context>
<context>
    <name>lacquer::ModFolder</name>
    <message>
        <source>No game reads this folder by itself, but Test in Game uses it.</source>
        <translation>«Проверить в игре» показывает игре эту папку. Сама по себе игра её не читает.</translation>
    </message>
    <message>
        <source>%1 reads this folder.</source>
        <translation>%1 читает эту папку.</translation>
    </message>
    <message>
        <source>%1 reads this folder when it is started with %2. Test in Game sees to that.</source>
        <translation>%1 читает эту папку при запуске с %2. «Проверить в игре» делает это само.</translation>
    </message>
    <message>
        <source>Choose a Mod Folder</source>
        <translation>Выбор папки мода</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Name a folder. It is made if it does not exist.</source>
        <translation>Укажите папку. Если её нет, она будет создана.</translation>
    </message>
</context>
<context>
    <name>lacquer::ModelBar</name>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Скин</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Кадр</translation>
    </message>
    <message>
        <source>Holds one frame of the animation</source>
        <translation>Останавливает анимацию на одном кадре</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Идёт</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Стоит</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Все кадры</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>No skin</source>
        <translation>Без скина</translation>
    </message>
</context>
<context>
    <name>lacquer::NewMaterial</name>
    <message>
        <source>New Material</source>
        <translation>Новый материал</translation>
    </message>
</context>
<context>
    <name>lacquer::NewMaterialDialog</name>
    <message>
        <source>New Material</source>
        <translation>Новый материал</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Заготовки</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Имя:</translation>
    </message>
    <message>
        <source>Type part of an image&apos;s name, or leave it white</source>
        <translation>Введите часть имени изображения или оставьте белым</translation>
    </message>
    <message>
        <source>&amp;Image:</source>
        <translation>И&amp;зображение:</translation>
    </message>
    <message>
        <source>&amp;Script:</source>
        <translation>&amp;Скрипт:</translation>
    </message>
    <message>
        <source>By its name: %1</source>
        <translation>По имени: %1</translation>
    </message>
</context>
<context>
    <name>lacquer::NoticeButton</name>
    <message>
        <source>What is missing or damaged in this scene</source>
        <translation>Что в этой сцене отсутствует или повреждено</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
</context>
<context>
    <name>lacquer::ObjectCommands</name>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Дублировать %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удалить %1</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Переместить раньше</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>Переставить %1</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Переместить позже</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>Навести камеру</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Плоскость</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Куб</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Сфера</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Ткань</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Ландшафт</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>Модель…</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Спрайт</translation>
    </message>
    <message>
        <source>Smoke Plume</source>
        <translation>Столб дыма</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Источник света</translation>
    </message>
    <message>
        <source>Picture or Video</source>
        <translation>Картинка или видео</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить %1</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Звук…</translation>
    </message>
</context>
<context>
    <name>lacquer::Opener</name>
    <message>
        <source>Open &amp;Installed Game</source>
        <translation>Открыть &amp;установленную игру</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние</translation>
    </message>
    <message>
        <source>Open &amp;Game Folder…</source>
        <translation>Открыть папку &amp;игры…</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>&amp;Открыть файл…</translation>
    </message>
    <message>
        <source>Open &amp;Mod…</source>
        <translation>Открыть &amp;мод…</translation>
    </message>
    <message>
        <source>&amp;Reload from Disk</source>
        <translation>&amp;Перезагрузить с диска</translation>
    </message>
    <message>
        <source>The game has no material or image named %1.</source>
        <translation>В игре нет материала или изображения с именем %1.</translation>
    </message>
    <message>
        <source>The sample game is missing from this installation.</source>
        <translation>В этой установке нет игры-примера.</translation>
    </message>
    <message numerus="yes">
        <source>The Problems panel lists %n more.</source>
        <translation>
            <numerusform>На панели «Проблемы» есть ещё %n.</numerusform>
            <numerusform>На панели «Проблемы» есть ещё %n.</numerusform>
            <numerusform>На панели «Проблемы» есть ещё %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>Open Game Folder</source>
        <translation>Открыть папку игры</translation>
    </message>
    <message>
        <source>Open Mod</source>
        <translation>Открыть мод</translation>
    </message>
    <message>
        <source>A mod lies over its base game: its files are used first, and the rest come from the base.</source>
        <translation>Мод лежит поверх базовой игры: сначала используются его файлы, остальные берутся из базы.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>&amp;Mod folder:</source>
        <translation>Папка &amp;мода:</translation>
    </message>
    <message>
        <source>&amp;Base game:</source>
        <translation>&amp;Базовая игра:</translation>
    </message>
    <message>
        <source>Name two folders that exist, such as mymod and baseq3.</source>
        <translation>Укажите две существующие папки, например mymod и baseq3.</translation>
    </message>
    <message>
        <source>No game was found in the usual places</source>
        <translation>В обычных местах игры не найдены</translation>
    </message>
    <message>
        <source>Sample Game</source>
        <translation>Игра-пример</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Очистить список</translation>
    </message>
    <message>
        <source>The base game %1 does not exist.</source>
        <translation>Базовой игры %1 не существует.</translation>
    </message>
    <message>
        <source>Lacquer cannot open %1. It opens scripts, explicit materials, pk3s, game folders, and levels in a game&apos;s maps folder.</source>
        <translation>Lacquer не может открыть %1. Он открывает скрипты, явные материалы, архивы pk3, папки игр и уровни из папки maps игры.</translation>
    </message>
    <message>
        <source>The scene was not opened.</source>
        <translation>Сцена не открыта.</translation>
    </message>
    <message>
        <source>Game files (*.shader *.shaderx *.mtr *.material.toml *.scene.toml *.pk3 *.dpk *.bsp);;All files (*)</source>
        <translation>Файлы игры (*.shader *.shaderx *.mtr *.material.toml *.scene.toml *.pk3 *.dpk *.bsp);;Все файлы (*)</translation>
    </message>
    <message>
        <source>These materials are the base game&apos;s. To make your own, drop an image or a folder of them on the window.</source>
        <translation>Это материалы базовой игры. Чтобы создать свои, перетащите в окно изображение или папку с ними.</translation>
    </message>
</context>
<context>
    <name>lacquer::OptionActions</name>
    <message>
        <source>View Options</source>
        <translation>Параметры вида</translation>
    </message>
    <message>
        <source>View Mode</source>
        <translation>Режим просмотра</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Каркас</translation>
    </message>
    <message>
        <source>Lightmap Only</source>
        <translation>Только карта освещения</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Перерисовка</translation>
    </message>
    <message>
        <source>Player&apos;s Settings</source>
        <translation>Настройки игрока</translation>
    </message>
    <message>
        <source>Overbright</source>
        <translation>Overbright</translation>
    </message>
    <message>
        <source>Overbright: on as in full screen, off as in a window</source>
        <translation>Overbright: включён, как в полном экране, или выключен, как в окне</translation>
    </message>
    <message>
        <source>Vertex Lighting</source>
        <translation>Вершинное освещение</translation>
    </message>
    <message>
        <source>Detail Stages</source>
        <translation>Детальные стадии</translation>
    </message>
    <message>
        <source>Texture Size</source>
        <translation>Размер текстур</translation>
    </message>
    <message>
        <source>Full (picmip 0)</source>
        <translation>Полный (picmip 0)</translation>
    </message>
    <message>
        <source>Half (picmip 1)</source>
        <translation>Половина (picmip 1)</translation>
    </message>
    <message>
        <source>Quarter (picmip 2)</source>
        <translation>Четверть (picmip 2)</translation>
    </message>
    <message>
        <source>Eighth (picmip 3)</source>
        <translation>Одна восьмая (picmip 3)</translation>
    </message>
    <message>
        <source>Lights and Entities</source>
        <translation>Свет и сущности</translation>
    </message>
    <message>
        <source>Dynamic Lights</source>
        <translation>Динамический свет</translation>
    </message>
    <message>
        <source>Light Colour…</source>
        <translation>Цвет света…</translation>
    </message>
    <message>
        <source>Entity Colour…</source>
        <translation>Цвет сущности…</translation>
    </message>
    <message>
        <source>Doors and Platforms</source>
        <translation>Двери и платформы</translation>
    </message>
    <message>
        <source>Mirrors and Portals</source>
        <translation>Зеркала и порталы</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Видео</translation>
    </message>
    <message>
        <source>Back End</source>
        <translation>Бэкенд</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>In use: %1 on %2</source>
        <translation>Используется: %1 на %2</translation>
    </message>
    <message>
        <source>Entity Colour</source>
        <translation>Цвет сущности</translation>
    </message>
    <message>
        <source>Light Colour</source>
        <translation>Цвет света</translation>
    </message>
    <message>
        <source>Light Style</source>
        <translation>Стиль света</translation>
    </message>
</context>
<context>
    <name>lacquer::PixelPanel</name>
    <message>
        <source>Surface and Stage</source>
        <translation>Поверхность и стадия</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Why is this pixel that colour?</source>
        <translation>Почему этот пиксель такого цвета?</translation>
    </message>
    <message>
        <source>Shift+click it in the viewport.</source>
        <translation>Щёлкните по нему с Shift в окне просмотра.</translation>
    </message>
    <message>
        <source>Nothing is drawn at this pixel</source>
        <translation>В этом пикселе ничего не рисуется</translation>
    </message>
    <message>
        <source>It has the colour of the background.</source>
        <translation>У него цвет фона.</translation>
    </message>
    <message>
        <source>Pixel %1, %2 at %3 s is %4</source>
        <translation>Пиксель %1, %2 в момент %3 с: %4</translation>
    </message>
    <message>
        <source>Sort %1</source>
        <translation>Сортировка %1</translation>
    </message>
    <message>
        <source>Failed the alpha test</source>
        <translation>Не прошёл альфа-тест</translation>
    </message>
    <message>
        <source>Failed the depth test</source>
        <translation>Не прошёл тест глубины</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Пиксель</translation>
    </message>
</context>
<context>
    <name>lacquer::PlaybackBar</name>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Time in seconds</source>
        <translation>Время в секундах</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>с</translation>
    </message>
</context>
<context>
    <name>lacquer::ProblemBanner</name>
    <message>
        <source>Fix</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
</context>
<context>
    <name>lacquer::ProblemListModel</name>
    <message>
        <source>A level uses this.</source>
        <translation>Это используется в уровне.</translation>
    </message>
</context>
<context>
    <name>lacquer::ProblemStore</name>
    <message>
        <source>The file has changed since it was checked. Try again.</source>
        <translation>После проверки файл изменился. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Apply Certain Fixes</source>
        <translation>Применить надёжные исправления</translation>
    </message>
    <message>
        <source>No problem of this file has a certain fix.</source>
        <translation>Ни для одной проблемы этого файла нет надёжного исправления.</translation>
    </message>
    <message>
        <source>Change %1 on the disk?</source>
        <translation>Изменить %1 на диске?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Это нельзя отменить.</translation>
    </message>
</context>
<context>
    <name>lacquer::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Choose &amp;Checks…</source>
        <translation>&amp;Выбрать проверки…</translation>
    </message>
    <message>
        <source>Apply Certain Fixes to This File</source>
        <translation>Применить надёжные исправления к этому файлу</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Предупреждения</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation>Фильтр проблем</translation>
    </message>
    <message>
        <source>Only This File</source>
        <translation>Только этот файл</translation>
    </message>
    <message>
        <source>No game is open</source>
        <translation>Игра не открыта</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Ничего не найдено</translation>
    </message>
    <message>
        <source>The buttons and the filter above hide the rest.</source>
        <translation>Остальное скрыто кнопками и фильтром выше.</translation>
    </message>
    <message>
        <source>Turn Off %1 for This Game</source>
        <translation>Отключить %1 для этой игры</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Проверки</translation>
    </message>
    <message>
        <source>Untick what you do not want to hear about in this game.</source>
        <translation>Снимите отметки с того, о чём не нужно сообщать в этой игре.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Check Base Games Too</source>
        <translation>Проверять и базовые игры</translation>
    </message>
    <message>
        <source>Turned off by lacquer.toml</source>
        <translation>Отключено в lacquer.toml</translation>
    </message>
    <message>
        <source>Scripts are checked as you type, and with them images, levels, models and packages.</source>
        <translation>Скрипты проверяются по мере ввода, а с ними — изображения, уровни, модели и пакеты.</translation>
    </message>
    <message>
        <source>Check All Packs Too</source>
        <translation>Проверять и все пакеты</translation>
    </message>
    <message>
        <source>No problems in the loose files</source>
        <translation>В неупакованных файлах проблем нет</translation>
    </message>
    <message>
        <source>This game has many packs. The button above checks them too.</source>
        <translation>В этой игре много пакетов. Кнопка выше проверит и их.</translation>
    </message>
</context>
<context>
    <name>lacquer::QuickPick</name>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>lacquer::Recovery</name>
    <message>
        <source>Unsaved text would not survive a crash. %1</source>
        <translation>Несохранённый текст не переживёт сбой. %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>Lacquer ended with unsaved changes to %1.</source>
        <translation>Lacquer завершился с несохранёнными изменениями в %1.</translation>
    </message>
    <message>
        <source>%1 has changed on the disk since. Undo shows that version.</source>
        <translation>С тех пор %1 изменился на диске. Отмена покажет ту версию.</translation>
    </message>
    <message>
        <source>Restore Unsaved Changes</source>
        <translation>Восстановить несохранённые изменения</translation>
    </message>
    <message>
        <source>a new scene</source>
        <translation>новая сцена</translation>
    </message>
</context>
<context>
    <name>lacquer::RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Your scripts, levels, map sources, models, skins and scenes follow. You see the changes first.</source>
        <translation>Ваши скрипты, уровни, исходники карт, модели, скины и сцены будут обновлены. Сначала вы увидите изменения.</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Что:</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Новое имя:</translation>
    </message>
    <message>
        <source>The material %1</source>
        <translation>Материал %1</translation>
    </message>
    <message>
        <source>The image %1</source>
        <translation>Изображение %1</translation>
    </message>
    <message>
        <source>The folder %1</source>
        <translation>Папку %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>This definition is unsaved, packed or hidden, so only its text changes.</source>
        <translation>Это определение не сохранено, упаковано или перекрыто, поэтому меняется только его текст.</translation>
    </message>
</context>
<context>
    <name>lacquer::RenamePreview</name>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>These files are written at once, all or none. To take it back, rename again.</source>
        <translation>Эти файлы записываются сразу: все или ни один. Чтобы вернуть как было, переименуйте ещё раз.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Cannot follow: %1</source>
        <translation>Нельзя обновить: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Изменяются: %1</translation>
    </message>
    <message>
        <source>Moved: %1</source>
        <translation>Перемещаются: %1</translation>
    </message>
    <message>
        <source>Files in a pk3 or a base game keep the old names, and may no longer find what they name.</source>
        <translation>Файлы в pk3 или в базовой игре сохраняют старые имена и могут больше не найти то, на что ссылаются.</translation>
    </message>
</context>
<context>
    <name>lacquer::RenameSteps</name>
    <message>
        <source>Save your changes first?</source>
        <translation>Сначала сохранить изменения?</translation>
    </message>
    <message>
        <source>Renaming changes the files on the disk.</source>
        <translation>Переименование изменяет файлы на диске.</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>Сохранить все</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Looking for the name</source>
        <translation>Поиск имени</translation>
    </message>
    <message>
        <source>Renaming</source>
        <translation>Переименование</translation>
    </message>
    <message>
        <source>Levels or models such as %1 use this name, and will no longer find the script.</source>
        <translation>Уровни или модели, например %1, используют это имя и больше не найдут скрипт.</translation>
    </message>
    <message>
        <source>The levels are still being read, and some may use this name.</source>
        <translation>Уровни ещё читаются, и некоторые могут использовать это имя.</translation>
    </message>
</context>
<context>
    <name>lacquer::ReplacePreview</name>
    <message>
        <source>Replace All</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>The lines before and after</source>
        <translation>Строки до и после</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Files that are not shown: %1.</source>
        <translation>Не показано файлов: %1.</translation>
    </message>
    <message>
        <source>Files that change: %1. One Undo takes all back. Nothing is written until you save all.</source>
        <translation>Изменится файлов: %1. Одна отмена вернёт всё назад. Ничего не записывается, пока вы не сохраните всё.</translation>
    </message>
</context>
<context>
    <name>lacquer::SaveDialog</name>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Files that will be written</source>
        <translation>Файлы, которые будут записаны</translation>
    </message>
    <message>
        <source>Writes:</source>
        <translation>Запись:</translation>
    </message>
    <message>
        <source>Keep a &amp;copy under a new name. The game&apos;s own material stays as it is.</source>
        <translation>Сохранить &amp;копию под новым именем. Материал игры останется прежним.</translation>
    </message>
    <message>
        <source>Keep &amp;copies under new names. The game&apos;s own materials stay as they are.</source>
        <translation>Сохранить &amp;копии под новыми именами. Материалы игры останутся прежними.</translation>
    </message>
    <message>
        <source>&amp;Override everywhere. Every level shows your change.</source>
        <translation>Переопределить &amp;везде. Изменение появится во всех уровнях.</translation>
    </message>
    <message>
        <source>New &amp;name:</source>
        <translation>Новое &amp;имя:</translation>
    </message>
    <message>
        <source>Their &amp;names start with:</source>
        <translation>Их &amp;имена начинаются с:</translation>
    </message>
    <message>
        <source>As a &amp;patch for pure servers:</source>
        <translation>Как па&amp;тч для pure-серверов:</translation>
    </message>
    <message>
        <source>The patch&apos;s file name</source>
        <translation>Имя файла патча</translation>
    </message>
    <message>
        <source>Name a folder. It is made if it does not exist.</source>
        <translation>Укажите папку. Если её нет, она будет создана.</translation>
    </message>
    <message>
        <source>A patch has a name like zz-mine.pk3, without spaces.</source>
        <translation>Имя патча выглядит как zz-mine.pk3, без пробелов.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>новый</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>изменён</translation>
    </message>
    <message>
        <source>a copy, with rival definitions switched off</source>
        <translation>копия с отключёнными соперничающими определениями</translation>
    </message>
    <message>
        <source>rival definitions are switched off</source>
        <translation>соперничающие определения отключаются</translation>
    </message>
    <message>
        <source>%1 has to change too, and has unsaved edits. Save it first.</source>
        <translation>%1 тоже нужно изменить, а в нём есть несохранённые правки. Сначала сохраните его.</translation>
    </message>
</context>
<context>
    <name>lacquer::SavedVersionKey</name>
    <message>
        <source>Saved Version (Hold)</source>
        <translation>Сохранённая версия (удерживать)</translation>
    </message>
</context>
<context>
    <name>lacquer::Saver</name>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 уже существует. Заменить?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Scripts (*.shader)</source>
        <translation>Скрипты (*.shader)</translation>
    </message>
    <message>
        <source>Explicit materials (*.material.toml)</source>
        <translation>Явные материалы (*.material.toml)</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Сохранить изменения в %1?</translation>
    </message>
    <message>
        <source>They are lost if you do not save them.</source>
        <translation>Если их не сохранить, они будут потеряны.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Не сохранять</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Сохранение %1</translation>
    </message>
    <message>
        <source>With this file alone, the game would go on using another definition of what you changed, or would change other materials. Lacquer can switch the definitions off that are in the way.</source>
        <translation>С одним этим файлом игра по-прежнему возьмёт другое определение того, что вы изменили, или изменит другие материалы. Lacquer может отключить мешающие определения.</translation>
    </message>
    <message>
        <source>Save and Override</source>
        <translation>Сохранить и переопределить</translation>
    </message>
    <message>
        <source>Save Only This File</source>
        <translation>Сохранить только этот файл</translation>
    </message>
    <message>
        <source>%1 is inside %2, so your changes go into a folder of your own.</source>
        <translation>%1 находится внутри %2, поэтому ваши изменения попадут в вашу собственную папку.</translation>
    </message>
    <message>
        <source>%1 is new. Choose the folder that holds your work on this game.</source>
        <translation>%1 — новый файл. Выберите папку с вашей работой для этой игры.</translation>
    </message>
    <message>
        <source>Your copy is %1. Levels show it once you give that name to their surfaces in the level editor.</source>
        <translation>Ваша копия — %1. Уровни покажут её, когда вы назначите это имя их поверхностям в редакторе уровней.</translation>
    </message>
    <message>
        <source>Make This One Win</source>
        <translation>Сделать действующим</translation>
    </message>
    <message>
        <source>The game will use this definition of %1, and every other material stays as it is. The definitions that are in the way are switched off, in copies of their scripts where those are not yours.</source>
        <translation>Игра возьмёт это определение %1, а все остальные материалы останутся прежними. Мешающие определения отключаются; если скрипты не ваши, то в их копиях.</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Переопределить</translation>
    </message>
    <message>
        <source>Your changes are still in the editor; try Save As.</source>
        <translation>Ваши изменения остались в редакторе; попробуйте «Сохранить как».</translation>
    </message>
    <message>
        <source>Drop your other edits in %1?</source>
        <translation>Отбросить остальные ваши правки в %1?</translation>
    </message>
    <message>
        <source>Only the materials that you changed go along, and no deletion or comment beside them.</source>
        <translation>Переносятся только изменённые вами материалы, без удалений и комментариев рядом с ними.</translation>
    </message>
    <message>
        <source>Drop Them</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>Scenes (*.scene.toml)</source>
        <translation>Сцены (*.scene.toml)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneCommands</name>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Новая сцена</translation>
    </message>
    <message>
        <source>New 2D Scene</source>
        <translation>Новая 2D-сцена</translation>
    </message>
    <message>
        <source>Open Scene…</source>
        <translation>Открыть сцену…</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>Сохранить сцену</translation>
    </message>
    <message>
        <source>Save Scene As…</source>
        <translation>Сохранить сцену как…</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Другой файл…</translation>
    </message>
    <message>
        <source>Pick one of the game&apos;s scenes</source>
        <translation>Выберите одну из сцен игры</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Открыть сцену</translation>
    </message>
    <message>
        <source>Scenes (*.scene.toml);;All files (*)</source>
        <translation>Сцены (*.scene.toml);;Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneEditor</name>
    <message>
        <source>Move Camera</source>
        <translation>Перемещение камеры</translation>
    </message>
    <message>
        <source>A scene with unsaved changes is back in the Scene panel.</source>
        <translation>Сцена с несохранёнными изменениями восстановлена на панели «Сцена».</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneForm</name>
    <message>
        <source>The game has nothing of this kind to pick.</source>
        <translation>В игре нет ничего подходящего для выбора.</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Введите часть имени</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить %1</translation>
    </message>
    <message>
        <source>%1, number %2</source>
        <translation>%1, число %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Pick from the Game…</source>
        <translation>Выбрать из игры…</translation>
    </message>
    <message>
        <source>Use the Selected Material</source>
        <translation>Использовать выбранный материал</translation>
    </message>
    <message>
        <source>Open This Material</source>
        <translation>Открыть этот материал</translation>
    </message>
    <message>
        <source>The game has no material or image named %1.</source>
        <translation>В игре нет материала или изображения с именем %1.</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneHandles</name>
    <message>
        <source>Resize %1</source>
        <translation>Изменить размер %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Переместить %1</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneList</name>
    <message>
        <source>The scene&apos;s objects</source>
        <translation>Объекты сцены</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Скрыть %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Показать %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Переименовать %1</translation>
    </message>
</context>
<context>
    <name>lacquer::ScenePanel</name>
    <message>
        <source>Scene tools</source>
        <translation>Инструменты сцены</translation>
    </message>
    <message>
        <source>Show in Viewport</source>
        <translation>Показать в окне просмотра</translation>
    </message>
    <message>
        <source>No scene yet</source>
        <translation>Сцены пока нет</translation>
    </message>
    <message>
        <source>Put shapes, models, smoke and lights together, and see how their materials sort and blend.</source>
        <translation>Соберите вместе фигуры, модели, дым и свет и посмотрите, как сортируются и смешиваются их материалы.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>Новая сцена</translation>
    </message>
    <message>
        <source>Scene Objects</source>
        <translation>Объекты сцены</translation>
    </message>
</context>
<context>
    <name>lacquer::SearchField</name>
    <message>
        <source>Match Case</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>Whole Words</source>
        <translation>Слова целиком</translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation>Регулярное выражение</translation>
    </message>
</context>
<context>
    <name>lacquer::SetCommands</name>
    <message>
        <source>Reading the images</source>
        <translation>Чтение изображений</translation>
    </message>
    <message>
        <source>The game finds only files that lie inside it, so the new ones go into a mod folder.</source>
        <translation>Игра находит только файлы внутри себя, поэтому новые попадут в папку мода.</translation>
    </message>
    <message>
        <source>Writing the new files</source>
        <translation>Запись новых файлов</translation>
    </message>
    <message>
        <source>Save %1 first?</source>
        <translation>Сначала сохранить %1?</translation>
    </message>
    <message>
        <source>The new materials are added to that file.</source>
        <translation>Новые материалы добавляются в этот файл.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>There are no images in it.</source>
        <translation>Там нет изображений.</translation>
    </message>
    <message>
        <source>The set is written into %1.</source>
        <translation>Набор записан в %1.</translation>
    </message>
    <message>
        <source>No material was made.</source>
        <translation>Ни один материал не создан.</translation>
    </message>
    <message>
        <source>&amp;New Material…</source>
        <translation>&amp;Новый материал…</translation>
    </message>
    <message>
        <source>Give It a Script…</source>
        <translation>Создать скрипт…</translation>
    </message>
    <message>
        <source>New from &amp;Image File…</source>
        <translation>Новый из &amp;изображения…</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Выбор изображения</translation>
    </message>
    <message>
        <source>New Set from a F&amp;older…</source>
        <translation>Новый набор из &amp;папки…</translation>
    </message>
    <message>
        <source>Choose a Folder of Images</source>
        <translation>Выберите папку с изображениями</translation>
    </message>
    <message>
        <source>Make a &amp;Family…</source>
        <translation>Создать &amp;семейство…</translation>
    </message>
    <message>
        <source>Copy the Image</source>
        <translation>Копировать изображение</translation>
    </message>
    <message>
        <source>The game finds only images that lie inside it.</source>
        <translation>Игра находит только изображения внутри себя.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Имя:</translation>
    </message>
</context>
<context>
    <name>lacquer::SetDialog</name>
    <message>
        <source>New Set</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>&amp;Folder in the game:</source>
        <translation>&amp;Папка в игре:</translation>
    </message>
    <message>
        <source>Images that are left out: %1. %2</source>
        <translation>Пропущено изображений: %1. %2</translation>
    </message>
    <message>
        <source>Proposed materials</source>
        <translation>Предлагаемые материалы</translation>
    </message>
    <message>
        <source>&amp;Join as Frames</source>
        <translation>&amp;Объединить в кадры</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>&amp;Разделить</translation>
    </message>
    <message>
        <source>&amp;Tick or Untick</source>
        <translation>Отметить или &amp;снять</translation>
    </message>
    <message>
        <source>&amp;Kind of the selected:</source>
        <translation>&amp;Вид выбранных:</translation>
    </message>
    <message>
        <source>There is nothing to write: the game draws these images as they are.</source>
        <translation>Записывать нечего: игра рисует эти изображения как есть.</translation>
    </message>
    <message>
        <source>Materials to write: %1. Images to copy into the game: %2. An image with no script is a plain lit wall. Double-click a name to change it.</source>
        <translation>Будет записано материалов: %1. Будет скопировано в игру изображений: %2. Изображение без скрипта — обычная освещённая стена. Чтобы изменить имя, дважды щёлкните по нему.</translation>
    </message>
</context>
<context>
    <name>lacquer::SetModel</name>
    <message>
        <source>No Script</source>
        <translation>Без скрипта</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Made Of</source>
        <translation>Состав</translation>
    </message>
    <message>
        <source>Has a Script</source>
        <translation>Скрипт уже есть</translation>
    </message>
    <message>
        <source>The game takes %1 frames, so some are skipped.</source>
        <translation>Игра принимает кадров: %1, поэтому часть пропускается.</translation>
    </message>
</context>
<context>
    <name>lacquer::Shell</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>&amp;Материал</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>П&amp;ереход</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>G&amp;ame</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Окно</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Quick actions</source>
        <translation>Быстрые действия</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Панели</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
</context>
<context>
    <name>lacquer::ShortcutDialog</name>
    <message>
        <source>Keys and Mouse</source>
        <translation>Клавиши и мышь</translation>
    </message>
    <message>
        <source>Pick a command, click into New key, and press the key that it should have.</source>
        <translation>Выберите команду, щёлкните в поле «Новая клавиша» и нажмите нужное сочетание.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Найти команду или клавишу</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Сбросить всё</translation>
    </message>
    <message>
        <source>Change a number in the text:</source>
        <translation>Изменять число в тексте:</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Клавиша</translation>
    </message>
    <message>
        <source>New key:</source>
        <translation>Новая клавиша:</translation>
    </message>
    <message>
        <source>Take It from the Other</source>
        <translation>Забрать у другой</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Без клавиши</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same key.</source>
        <translation>У команд «%1» и «%2» одна и та же клавиша.</translation>
    </message>
    <message>
        <source>Keys that you have changed are bold.</source>
        <translation>Изменённые вами клавиши выделены жирным.</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse…</source>
        <translation>&amp;Клавиши и мышь…</translation>
    </message>
</context>
<context>
    <name>lacquer::Shortcuts</name>
    <message>
        <source>%1 opens the menu %2.</source>
        <translation>%1 открывает меню «%2».</translation>
    </message>
    <message>
        <source>%1 is needed for typing.</source>
        <translation>%1 используется при вводе текста.</translation>
    </message>
    <message>
        <source>%1drag or %2drag</source>
        <translation>%1перетаскивание или %2перетаскивание</translation>
    </message>
    <message>
        <source>%1drag</source>
        <translation>%1перетаскивание</translation>
    </message>
    <message>
        <source>Drag with the middle button</source>
        <translation>Перетаскивание средней кнопкой</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>(нет клавиши)</translation>
    </message>
</context>
<context>
    <name>lacquer::SortScale</name>
    <message>
        <source>Scale of sorts</source>
        <translation>Шкала сортировки</translation>
    </message>
    <message numerus="yes">
        <source>%n materials</source>
        <translation>
            <numerusform>%n материал</numerusform>
            <numerusform>%n материала</numerusform>
            <numerusform>%n материалов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lacquer::StageView</name>
    <message>
        <source>Stages</source>
        <translation>Стадии</translation>
    </message>
</context>
<context>
    <name>lacquer::StandingBanner</name>
    <message>
        <source>Go to Winner</source>
        <translation>К действующему</translation>
    </message>
    <message>
        <source>The game never reads this file: a stronger one has the same name.</source>
        <translation>Игра не читает этот файл: у более приоритетного то же имя.</translation>
    </message>
    <message>
        <source>The game cannot reach this definition, so editing it changes nothing.</source>
        <translation>Игра не может добраться до этого определения, поэтому его правка ничего не изменит.</translation>
    </message>
    <message>
        <source>Make This One Win…</source>
        <translation>Сделать действующим…</translation>
    </message>
    <message>
        <source>%1 defines this name too, on line %2. Between two loose scripts the game may use either.</source>
        <translation>%1 тоже определяет это имя, в строке %2. Из двух отдельных скриптов игра может взять любой.</translation>
    </message>
    <message>
        <source>The game ignores this copy. It uses %1, line %2, in %3.</source>
        <translation>Игра игнорирует эту копию. Используется %1, строка %2, из %3.</translation>
    </message>
</context>
<context>
    <name>lacquer::SubjectActions</name>
    <message>
        <source>Shape</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>Open Level…</source>
        <translation>Открыть уровень…</translation>
    </message>
    <message>
        <source>Leave Level</source>
        <translation>Покинуть уровень</translation>
    </message>
    <message>
        <source>Previous Spawn Point</source>
        <translation>Предыдущая точка появления</translation>
    </message>
    <message>
        <source>Next Spawn Point</source>
        <translation>Следующая точка появления</translation>
    </message>
    <message>
        <source>Reset Camera</source>
        <translation>Сбросить камеру</translation>
    </message>
    <message>
        <source>Back to this spawn point</source>
        <translation>Вернуться к этой точке появления</translation>
    </message>
    <message>
        <source>What the material is shown on</source>
        <translation>На чём показан материал</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Плоскость</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Куб</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Сфера</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Ткань</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Ландшафт</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Спрайт</translation>
    </message>
    <message>
        <source>Smoke Plume</source>
        <translation>Столб дыма</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Flat (2D)</source>
        <translation>Плоско (2D)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Your Scene</source>
        <translation>Ваша сцена</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Авто: %1</translation>
    </message>
    <message>
        <source>Level…</source>
        <translation>Уровень…</translation>
    </message>
    <message>
        <source>Spawn %1/%2</source>
        <translation>Точка %1/%2</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
</context>
<context>
    <name>lacquer::SunHandle</name>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>Drag to move the sun</source>
        <translation>Перетащите, чтобы сдвинуть солнце</translation>
    </message>
    <message>
        <source>Move Sun</source>
        <translation>Сдвинуть солнце</translation>
    </message>
</context>
<context>
    <name>lacquer::TaskIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>lacquer::TestInGame</name>
    <message>
        <source>The game shows what you saved.</source>
        <translation>Игра показывает то, что вы сохранили.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>Игра завершена.</translation>
    </message>
    <message>
        <source>&amp;Test in Game</source>
        <translation>Проверить в &amp;игре</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s Pro&amp;gram…</source>
        <translation>Выбрать про&amp;грамму игры…</translation>
    </message>
    <message>
        <source>Select a material or show a level, to see it in the game.</source>
        <translation>Выберите материал или откройте уровень, чтобы увидеть его в игре.</translation>
    </message>
    <message>
        <source>Looking for the game</source>
        <translation>Поиск игры</translation>
    </message>
    <message>
        <source>Preparing the game</source>
        <translation>Подготовка игры</translation>
    </message>
    <message>
        <source>Reloading the game…</source>
        <translation>Перезагрузка игры…</translation>
    </message>
    <message>
        <source>Starting %1…</source>
        <translation>Запуск %1…</translation>
    </message>
</context>
<context>
    <name>lacquer::TextCommands</name>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Крупнее текст</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Мельче текст</translation>
    </message>
    <message>
        <source>C&amp;omplete Word</source>
        <translation>&amp;Дополнить слово</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>&amp;Быстрое исправление…</translation>
    </message>
    <message>
        <source>&amp;Toggle Comment</source>
        <translation>Переключить ко&amp;мментарий</translation>
    </message>
    <message>
        <source>&amp;Increase Number</source>
        <translation>&amp;Увеличить число</translation>
    </message>
    <message>
        <source>&amp;Decrease Number</source>
        <translation>Умень&amp;шить число</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Найти…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Найти да&amp;лее</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>Найти &amp;ранее</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Заменить…</translation>
    </message>
    <message>
        <source>&amp;Explain the Word at the Caret</source>
        <translation>Об&amp;ъяснить слово под курсором</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>К &amp;строке…</translation>
    </message>
    <message>
        <source>Go to the &amp;Definition That the Game Uses</source>
        <translation>К &amp;определению, которое использует игра</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>Следующая &amp;проблема</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>П&amp;редыдущая проблема</translation>
    </message>
    <message>
        <source>Next &amp;File</source>
        <translation>Следующий &amp;файл</translation>
    </message>
    <message>
        <source>Previous F&amp;ile</source>
        <translation>Предыдущий фа&amp;йл</translation>
    </message>
    <message>
        <source>No fix is known for this line</source>
        <translation>Для этой строки нет известных исправлений</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вс&amp;тавить</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Переход к строке</translation>
    </message>
    <message>
        <source>Line (1 to %1):</source>
        <translation>Строка (от 1 до %1):</translation>
    </message>
    <message>
        <source>This file has no problems.</source>
        <translation>В этом файле нет проблем.</translation>
    </message>
    <message>
        <source>Wrap Long Lines</source>
        <translation>Переносить длинные строки</translation>
    </message>
    <message>
        <source>For&amp;mat Script</source>
        <translation>&amp;Форматировать скрипт</translation>
    </message>
    <message>
        <source>Only scripts are formatted, and this is an explicit file.</source>
        <translation>Форматируются только скрипты, а это файл в явном формате.</translation>
    </message>
    <message>
        <source>Formatting changes nothing here.</source>
        <translation>Форматирование здесь ничего не меняет.</translation>
    </message>
    <message>
        <source>Format Script</source>
        <translation>Форматирование скрипта</translation>
    </message>
</context>
<context>
    <name>lacquer::TextEditor</name>
    <message>
        <source>Text of %1</source>
        <translation>Текст %1</translation>
    </message>
    <message>
        <source>Press Escape, then Tab, to leave the text.</source>
        <translation>Чтобы выйти из текста, нажмите Escape, затем Tab.</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Увеличить отступ</translation>
    </message>
    <message>
        <source>Unindent</source>
        <translation>Уменьшить отступ</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Переключить комментарий</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>Изменить число</translation>
    </message>
</context>
<context>
    <name>lacquer::TextPanel</name>
    <message>
        <source>Open files</source>
        <translation>Открытые файлы</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>Файл не открыт</translation>
    </message>
    <message>
        <source>Pick a material on the left, or open a game, a pk3 or a script.</source>
        <translation>Выберите материал слева или откройте игру, pk3 или скрипт.</translation>
    </message>
    <message>
        <source>%1
It is packed. Saving offers a copy under a new name, or an override.</source>
        <translation>%1
Файл упакован. При сохранении можно сделать копию под новым именем или переопределение.</translation>
    </message>
    <message>
        <source>%1 has no script</source>
        <translation>У %1 нет скрипта</translation>
    </message>
    <message>
        <source>The game draws the plain image. Give it a script to make it glow, blend or move.</source>
        <translation>Игра рисует просто изображение. Дайте ему скрипт, чтобы оно светилось, смешивалось или двигалось.</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Строка %1, столбец %2</translation>
    </message>
</context>
<context>
    <name>lacquer::UsedInPanel</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Поверхности</translation>
    </message>
    <message>
        <source>Fly to Previous Use</source>
        <translation>К предыдущему месту</translation>
    </message>
    <message>
        <source>Fly to Next Use</source>
        <translation>К следующему месту</translation>
    </message>
    <message>
        <source>No material is selected</source>
        <translation>Материал не выбран</translation>
    </message>
    <message>
        <source>The levels and models that use it are listed here.</source>
        <translation>Здесь перечислены использующие его уровни и модели.</translation>
    </message>
    <message>
        <source>Reading the game&apos;s levels and models…</source>
        <translation>Чтение уровней и моделей игры…</translation>
    </message>
    <message>
        <source>No level or model uses this material</source>
        <translation>Ни один уровень и ни одна модель не используют этот материал</translation>
    </message>
    <message>
        <source>The game&apos;s code may still ask for it by name.</source>
        <translation>Код игры всё же может запрашивать его по имени.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Скин</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>No model lies beside %1.</source>
        <translation>Рядом с %1 нет модели.</translation>
    </message>
    <message>
        <source>No level uses this material.</source>
        <translation>Ни один уровень не использует этот материал.</translation>
    </message>
    <message>
        <source>Click a row to see the material there.</source>
        <translation>Щёлкните по строке, чтобы увидеть материал на месте.</translation>
    </message>
    <message>
        <source>%1 names the material, but shows it nowhere.</source>
        <translation>%1 называет материал, но нигде его не показывает.</translation>
    </message>
    <message>
        <source>Place %1 of %2 in %3</source>
        <translation>Место %1 из %2 в %3</translation>
    </message>
    <message>
        <source>Used In</source>
        <translation>Где используется</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewOverlay</name>
    <message>
        <source>No material to show</source>
        <translation>Нет материала для показа</translation>
    </message>
    <message>
        <source>Pick one under Materials, put the caret in one, or open a level.</source>
        <translation>Выберите материал на панели «Материалы», поставьте в него курсор или откройте уровень.</translation>
    </message>
    <message>
        <source>Show as in Game</source>
        <translation>Показать как в игре</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>Загрузка %1…</translation>
    </message>
    <message>
        <source>No picture: OpenGL is not usable</source>
        <translation>Нет картинки: OpenGL недоступен</translation>
    </message>
    <message>
        <source>%1 Editing, checking and exporting still work.</source>
        <translation>%1 Правка, проверка и экспорт по-прежнему работают.</translation>
    </message>
    <message>
        <source>The game finds no material here.</source>
        <translation>Игра не находит здесь материала.</translation>
    </message>
    <message>
        <source>The game skips this whole file.</source>
        <translation>Игра пропускает весь этот файл.</translation>
    </message>
    <message>
        <source>The game stops loading a level that uses this material.</source>
        <translation>Игра прерывает загрузку уровня с этим материалом.</translation>
    </message>
    <message>
        <source>The game ends when this material comes into view.</source>
        <translation>Игра завершается, как только этот материал попадает в кадр.</translation>
    </message>
    <message>
        <source>This is what the game draws in place of the selected copy.</source>
        <translation>Вот что игра рисует вместо выбранной копии.</translation>
    </message>
    <message>
        <source>This is the selected copy, which the game does not use.</source>
        <translation>Это выбранная копия, которую игра не использует.</translation>
    </message>
    <message>
        <source>This is what the text seems to mean.</source>
        <translation>Вот что, по-видимому, имеется в виду в тексте.</translation>
    </message>
    <message>
        <source>This picture is stale: it is the last good one.</source>
        <translation>Эта картинка устарела: она последняя из удачных.</translation>
    </message>
    <message>
        <source>Saved version</source>
        <translation>Сохранённая версия</translation>
    </message>
    <message>
        <source>Some stages are hidden</source>
        <translation>Некоторые стадии скрыты</translation>
    </message>
    <message>
        <source>Drawn up to batch %1</source>
        <translation>Нарисовано до пакета %1</translation>
    </message>
    <message>
        <source>Overdraw: brighter is drawn more often</source>
        <translation>Перерисовка: чем светлее, тем чаще рисуется</translation>
    </message>
    <message>
        <source>Right mouse + WASD flies · Click opens a material · Shift+click explains a pixel</source>
        <translation>Правая кнопка + WASD — полёт · Щелчок открывает материал · Shift+щелчок объясняет пиксель</translation>
    </message>
    <message>
        <source>Drag to turn · Scroll to zoom · Shift+click explains a pixel</source>
        <translation>Перетаскивание вращает · Колесо приближает · Shift+щелчок объясняет пиксель</translation>
    </message>
    <message>
        <source>%1 cannot draw bloom</source>
        <translation>%1 не умеет рисовать блум</translation>
    </message>
    <message>
        <source>Click to select · Drag the selection to move it · Double-click opens its material</source>
        <translation>Щелчок выбирает · Перетаскивание двигает выбранное · Двойной щелчок открывает его материал</translation>
    </message>
    <message>
        <source>There is no stage, sky or fog. On a visible surface, the game draws its dark grid.</source>
        <translation>Нет ни стадий, ни неба, ни тумана. На видимой поверхности игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>The image %1 is missing, so the game draws its dark grid.</source>
        <translation>Изображение %1 отсутствует, поэтому игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>An image is missing, so the game draws its dark grid.</source>
        <translation>Не хватает изображения, поэтому игра рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>The game rejects this material and draws its dark grid.</source>
        <translation>Игра отвергает этот материал и рисует тёмную сетку.</translation>
    </message>
    <message>
        <source>Tried in place of %1</source>
        <translation>На пробу вместо %1</translation>
    </message>
    <message>
        <source>No level uses this material · Ctrl+click tries it on a surface</source>
        <translation>Ни один уровень не использует этот материал · Ctrl+щелчок примеряет его к поверхности</translation>
    </message>
    <message>
        <source>Compiled light</source>
        <translation>Скомпилированный свет</translation>
    </message>
    <message>
        <source>Light preview, refining</source>
        <translation>Предпросмотр света, уточняется</translation>
    </message>
    <message>
        <source>Light preview</source>
        <translation>Предпросмотр света</translation>
    </message>
    <message>
        <source>Hold %1 for the compiled light</source>
        <translation>Удерживайте %1, чтобы увидеть скомпилированный свет</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewSound</name>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Sounds that cannot be played: %1. %2</source>
        <translation>Звуков, которые нельзя воспроизвести: %1. %2</translation>
    </message>
    <message>
        <source>Nothing on view has a sound. Levels, videos and a scene&apos;s sound objects do.</source>
        <translation>Здесь нечему звучать. Звук есть у уровней, видео и звуковых объектов сцены.</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewState</name>
    <message>
        <source>Loading %1</source>
        <translation>Загрузка %1</translation>
    </message>
    <message>
        <source>Change Bloom</source>
        <translation>Изменить блум</translation>
    </message>
    <message>
        <source>Change Sky</source>
        <translation>Изменить небо</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewSurface</name>
    <message>
        <source>Viewport</source>
        <translation>Окно просмотра</translation>
    </message>
    <message>
        <source>%1 does not work on this computer, so the viewport uses %2.</source>
        <translation>%1 не работает на этом компьютере, поэтому окно просмотра использует %2.</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewportPanel</name>
    <message>
        <source>Viewport tools</source>
        <translation>Инструменты просмотра</translation>
    </message>
    <message>
        <source>This surface asks for %1, but the game has no such script or image.</source>
        <translation>Эта поверхность запрашивает %1, но в игре нет такого скрипта или изображения.</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewportWindow</name>
    <message>
        <source>Viewport in Its &amp;Own Window</source>
        <translation>Просмотр в &amp;отдельном окне</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Окно просмотра</translation>
    </message>
</context>
<context>
    <name>lacquer::WebDialog</name>
    <message>
        <source>Export Web Page</source>
        <translation>Экспорт веб-страницы</translation>
    </message>
    <message>
        <source>A folder that draws your materials or your level in any browser, from a web host or from the disk.</source>
        <translation>Папка, которая рисует ваши материалы или уровень в любом браузере: с веб-хостинга или с диска.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>What the page holds</source>
        <translation>Что содержит страница</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Что:</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Заголовок:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Идёт экспорт</translation>
    </message>
    <message>
        <source>Wrote %1. To publish it, upload the whole folder.</source>
        <translation>Записано: %1. Чтобы опубликовать страницу, загрузите на сервер всю папку.</translation>
    </message>
    <message>
        <source>This level, to fly through: %1</source>
        <translation>Этот уровень, для полёта: %1</translation>
    </message>
    <message>
        <source>Everything in %1</source>
        <translation>Всё в %1</translation>
    </message>
    <message>
        <source>This file: %1</source>
        <translation>Этот файл: %1</translation>
    </message>
    <message>
        <source>This folder: %1</source>
        <translation>Эта папка: %1</translation>
    </message>
    <message>
        <source>This material: %1</source>
        <translation>Этот материал: %1</translation>
    </message>
    <message>
        <source>Nothing on the page comes from the base game.</source>
        <translation>На странице нет ничего из базовой игры.</translation>
    </message>
    <message>
        <source>These files come from the base game. Publish the page only if their licence allows that:</source>
        <translation>Эти файлы взяты из базовой игры. Публикуйте страницу, только если их лицензия это разрешает:</translation>
    </message>
    <message>
        <source>Finding what the page needs…</source>
        <translation>Поиск того, что нужно странице…</translation>
    </message>
    <message>
        <source>Name a folder. It is made if it does not exist.</source>
        <translation>Укажите папку. Если её нет, она будет создана.</translation>
    </message>
    <message>
        <source>Materials: %1.</source>
        <translation>Материалов: %1.</translation>
    </message>
    <message>
        <source>Files: %1 (%2), of which from the base game: %3.</source>
        <translation>Файлов: %1 (%2), из них из базовой игры: %3.</translation>
    </message>
    <message>
        <source>Warnings: %1.</source>
        <translation>Предупреждений: %1.</translation>
    </message>
    <message>
        <source>&amp;Open it in the browser</source>
        <translation>Открыть в &amp;браузере</translation>
    </message>
</context>
<context>
    <name>lacquer::WindowCommands</name>
    <message>
        <source>Find &amp;Command…</source>
        <translation>Найти &amp;команду…</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>Введите название команды</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Светлая тема</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>The language changes the next time you start Lacquer.</source>
        <translation>Язык сменится при следующем запуске Lacquer.</translation>
    </message>
    <message>
        <source>&amp;About Lacquer</source>
        <translation>&amp;О программе Lacquer</translation>
    </message>
    <message>
        <source>About Lacquer</source>
        <translation>О программе Lacquer</translation>
    </message>
    <message>
        <source>An editor for Quake 3 materials. It draws what the game draws while you type, and says why each value is what it is.</source>
        <translation>Редактор материалов Quake 3. Пока вы печатаете, он рисует то же, что игра, и объясняет каждое значение.</translation>
    </message>
    <message>
        <source>The German and Russian translations are model-made.</source>
        <translation>Немецкий и русский переводы сделаны языковой моделью.</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Сбросить &amp;расположение</translation>
    </message>
</context>
<context>
    <name>lacquer::Workspace</name>
    <message>
        <source>Opening the game</source>
        <translation>Открытие игры</translation>
    </message>
    <message>
        <source>Reading the game again</source>
        <translation>Повторное чтение игры</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>Для этого не хватает памяти.</translation>
    </message>
    <message>
        <source>Reading levels and models</source>
        <translation>Чтение уровней и моделей</translation>
    </message>
</context>
<context>
    <name>lacquer::Writing</name>
    <message numerus="yes">
        <source>Replace %n files, and lose what they hold?</source>
        <translation>
            <numerusform>Заменить %n файл и потерять его содержимое?</numerusform>
            <numerusform>Заменить %n файла и потерять их содержимое?</numerusform>
            <numerusform>Заменить %n файлов и потерять их содержимое?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace this file, and lose what it holds?</source>
        <translation>Заменить этот файл и потерять его содержимое?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
</context>
</TS>
