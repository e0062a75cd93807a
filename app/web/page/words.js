/* exported say, element, sayStatus */

/** English, German and Russian. */
const pageWords = {
    search: ["Name or keyword", "Name oder Schlüsselwort", "Имя или ключевое слово"],
    count: ["Materials: %1", "Materialien: %1", "Материалов: %1"],
    noMatch: ["No material matches.", "Kein Material passt.", "Ничего не найдено."],
    pause: ["Pause", "Anhalten", "Пауза"],
    play: ["Play", "Abspielen", "Пуск"],
    close: ["Close", "Schließen", "Закрыть"],
    shape: ["Shape", "Form", "Форма"],
    stage: ["Draw stage %1", "Stufe %1 zeichnen", "Рисовать стадию %1"],
    copy: ["Copy script", "Skript kopieren", "Копировать скрипт"],
    copyExplicit: ["Copy TOML", "TOML kopieren", "Копировать TOML"],
    copied: ["Copied", "Kopiert", "Скопировано"],
    noScript: ["This image needs no script.", "Dieses Bild braucht kein Skript.", "Этому изображению скрипт не нужен."],
    circleHelp: ["Drag to turn. Scroll or pinch to zoom.", "Ziehen dreht die Ansicht, Rad oder zwei Finger zoomen.",
        "Тяните, чтобы повернуть. Масштаб: колесо или два пальца."],
    flyHelp: ["Drag to look. W A S D to fly, Space and C for up and down, Shift for speed.",
        "Ziehen zum Umsehen. W A S D zum Fliegen, Leertaste und C für auf und ab, Umschalt für Tempo.",
        "Тяните, чтобы осмотреться. W A S D — полёт, пробел и C — вверх и вниз, Shift — быстрее."],
    touchHelp: ["Drag to look. The stick flies.", "Ziehen zum Umsehen, Stick zum Fliegen.",
        "Тяните, чтобы осмотреться. Джойстик — полёт."],
    nextStart: ["Next place", "Nächster Ort", "Другое место"],
    fullScreen: ["Full screen", "Vollbild", "Во весь экран"],
    level: ["Level", "Level", "Уровень"],
    materials: ["Materials", "Materialien", "Материалы"],
    loading: ["Loading…", "Wird geladen …", "Загрузка…"],
    noWebGl: ["This browser offers no WebGL, or it is turned off, so nothing can be drawn.",
        "Dieser Browser bietet kein WebGL, oder es ist abgeschaltet. Daher kann nichts gezeichnet werden.",
        "В этом браузере нет WebGL или он отключён, поэтому ничего нарисовать нельзя."],
    lost: ["The browser has taken the graphics away. Drawing goes on when it gives them back.",
        "Der Browser hat die Grafik entzogen. Es geht weiter, sobald er sie zurückgibt.",
        "Браузер отключил графику. Рисование продолжится, когда он её вернёт."],
    failed: ["This cannot be drawn: %1", "Das kann nicht gezeichnet werden: %1", "Это нельзя нарисовать: %1"],
    missing: ["%1 is missing or damaged.", "%1 fehlt oder ist beschädigt.", "Файл %1 отсутствует или повреждён."],
    plane: ["Plane", "Ebene", "Плоскость"],
    cube: ["Cube", "Würfel", "Куб"],
    sphere: ["Sphere", "Kugel", "Сфера"],
    cylinder: ["Cylinder", "Zylinder", "Цилиндр"],
    cloth: ["Cloth", "Tuch", "Ткань"],
    terrain: ["Terrain", "Gelände", "Ландшафт"],
    sky: ["Sky", "Himmel", "Небо"],
    fog: ["Fog", "Nebel", "Туман"],
    sprite: ["Sprite", "Sprite", "Спрайт"],
    plume: ["Plume", "Rauchsäule", "Столб дыма"],
    model: ["Model", "Modell", "Модель"],
    flat: ["Flat picture", "Flaches Bild", "Плоская картинка"],
};
const pageLanguages = ["en", "de", "ru"];
const pageLanguage = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => pageLanguages.includes(tag)) ?? "en";

/**
 * @param {keyof typeof pageWords} key
 * @param {unknown} [value]
 */
function say(key, value) {
    return pageWords[key][pageLanguages.indexOf(pageLanguage)].replace("%1", () => String(value));
}

/**
 * Every text enters the page through here or `textContent`, and so stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties = {}, ...children) {
    const made = document.createElement(tag);
    Object.assign(made, properties);
    made.append(...children);
    return made;
}

/** @param {unknown} news A sentence, an error, or "" for nothing. */
function sayStatus(news) {
    const status = /** @type {HTMLElement} */ (document.getElementById("status"));
    if (news instanceof Error)
        status.textContent = news.name === "NotSupportedError" ? say("noWebGl") : say("failed", news.message);
    else
        status.textContent = String(news);
}
