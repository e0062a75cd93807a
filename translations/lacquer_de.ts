<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>BlendEditor</name>
    <message>
        <source>Blend factors</source>
        <translation>Mischfaktoren</translation>
    </message>
    <message>
        <source>This Stage Times</source>
        <translation>Diese Stufe mal</translation>
    </message>
    <message>
        <source>Plus the Background Times</source>
        <translation>Plus der Hintergrund mal</translation>
    </message>
</context>
<context>
    <name>ColorEditor</name>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe wählen</translation>
    </message>
</context>
<context>
    <name>CompileLine</name>
    <message>
        <source>The game shows it as soon as it loads the level again.</source>
        <translation>Das Spiel zeigt es, sobald es das Level neu lädt.</translation>
    </message>
    <message>
        <source>The map compiler must run again on levels that use %1.</source>
        <translation>Der Map-Compiler muss für Level, die %1 verwenden, erneut laufen.</translation>
    </message>
</context>
<context>
    <name>DefinitionsPanel</name>
    <message>
        <source>Definitions of this name</source>
        <translation>Definitionen dieses Namens</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>No other definition</source>
        <translation>Keine weitere Definition</translation>
    </message>
    <message>
        <source>No definition</source>
        <translation>Keine Definition</translation>
    </message>
    <message>
        <source>Where scripts define one name several times, this shows which one the game uses.</source>
        <translation>Wenn Skripte einen Namen mehrfach definieren, steht hier, welche Definition das Spiel verwendet.</translation>
    </message>
    <message>
        <source>%1:%2 in %3</source>
        <translation>%1:%2 in %3</translation>
    </message>
    <message>
        <source>The two say the same.</source>
        <translation>Beide sagen dasselbe.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Used, but broken</source>
        <translation>Verwendet, aber fehlerhaft</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Not used, and broken</source>
        <translation>Nicht verwendet und fehlerhaft</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
</context>
<context>
    <name>ExplicitPanel</name>
    <message>
        <source>The material in the other format</source>
        <translation>Das Material im anderen Format</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>Kein Material</translation>
    </message>
    <message>
        <source>Pick one to see it in the explicit format, where nothing is implied.</source>
        <translation>Wählen Sie eines, um es im expliziten Format zu sehen, in dem nichts impliziert wird.</translation>
    </message>
    <message>
        <source>The nearest script: none can say &apos;%1&apos;.</source>
        <translation>Das ähnlichste Skript: Keines kann „%1“ ausdrücken.</translation>
    </message>
    <message>
        <source>This material as a script.</source>
        <translation>Dieses Material als Skript.</translation>
    </message>
    <message>
        <source>What the script means, as far as that is clear. It cannot be exported until it is mended.</source>
        <translation>Was das Skript meint, soweit das klar ist. Es lässt sich erst exportieren, wenn es repariert ist.</translation>
    </message>
    <message>
        <source>This material as a .material.toml file.</source>
        <translation>Dieses Material als .material.toml-Datei.</translation>
    </message>
    <message>
        <source>Explicit</source>
        <translation>Explizit</translation>
    </message>
</context>
<context>
    <name>FormLink</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Nothing was changed: the selected materials&apos; files have different encodings, so only ASCII can go to all of them.</source>
        <translation>Nichts wurde geändert: Die Dateien der gewählten Materialien haben verschiedene Kodierungen, daher passt nur ASCII in alle.</translation>
    </message>
</context>
<context>
    <name>ImageEditor</name>
    <message>
        <source>Choose from the game&apos;s files</source>
        <translation>Aus den Dateien des Spiels wählen</translation>
    </message>
</context>
<context>
    <name>ImageListEditor</name>
    <message>
        <source>Add an image</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>En&amp;tfernen</translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
    <message>
        <source>Values and their reasons</source>
        <translation>Werte und ihre Gründe</translation>
    </message>
    <message>
        <source>Write All Out</source>
        <translation>Alle ausschreiben</translation>
    </message>
    <message>
        <source>Write every implied value into the script. The result stays the same.</source>
        <translation>Schreibt jeden impliziten Wert ins Skript. Das Ergebnis bleibt gleich.</translation>
    </message>
    <message>
        <source>Write it out (Space)</source>
        <translation>Ausschreiben (Leertaste)</translation>
    </message>
    <message>
        <source>No value matches</source>
        <translation>Kein Wert passt</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>Kein Material</translation>
    </message>
    <message>
        <source>Pick one to see every value that the game gives it, and why.</source>
        <translation>Wählen Sie eines, um jeden Wert zu sehen, den das Spiel ihm gibt, und warum.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the values</source>
        <translation>Werte filtern</translation>
    </message>
    <message>
        <source>Any use</source>
        <translation>Jede Verwendung</translation>
    </message>
    <message>
        <source>Lightmapped</source>
        <translation>Mit Lightmap</translation>
    </message>
    <message>
        <source>Vertex-lit</source>
        <translation>Vertex-beleuchtet</translation>
    </message>
    <message>
        <source>On a model</source>
        <translation>Auf einem Modell</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>2D, no mipmaps</source>
        <translation>2D, ohne Mipmaps</translation>
    </message>
    <message>
        <source>Fully lit</source>
        <translation>Voll beleuchtet</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>What the material is used on. The game compiles it anew for each use.</source>
        <translation>Worauf das Material verwendet wird. Das Spiel kompiliert es für jede Verwendung neu.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Stages %1 and %2, drawn as one</source>
        <translation>Stufen %1 und %2, als eine gezeichnet</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Without effect</source>
        <translation>Ohne Wirkung</translation>
    </message>
    <message>
        <source>Other rules that apply</source>
        <translation>Weitere geltende Regeln</translation>
    </message>
    <message>
        <source>Write It Out</source>
        <translation>Ausschreiben</translation>
    </message>
    <message>
        <source>Every value that a keyword can say is written already.</source>
        <translation>Jeder Wert, den ein Schlüsselwort ausdrücken kann, steht schon da.</translation>
    </message>
    <message>
        <source>Light, for the map compiler</source>
        <translation>Licht, für den Map-Compiler</translation>
    </message>
    <message>
        <source>emitted colour</source>
        <translation>abgestrahlte Farbe</translation>
    </message>
    <message>
        <source>light image</source>
        <translation>Lichtbild</translation>
    </message>
    <message>
        <source>Explicit Keys</source>
        <translation>Explizite Schlüssel</translation>
    </message>
    <message>
        <source>Show the keys of the explicit format in place of a script&apos;s words, here and on hover</source>
        <translation>Die Schlüssel des expliziten Formats statt der Wörter eines Skripts zeigen, hier und im Tooltip</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
</context>
<context>
    <name>NumberEditor</name>
    <message>
        <source>Drag sideways or use the arrow keys; Shift is coarse and Ctrl is fine. Click to type.</source>
        <translation>Seitwärts ziehen oder Pfeiltasten verwenden; Umschalt ist grob, Strg ist fein. Zum Tippen klicken.</translation>
    </message>
</context>
<context>
    <name>PackDialog</name>
    <message>
        <source>Pack Level</source>
        <translation>Level packen</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Packen…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Level:</translation>
    </message>
    <message>
        <source>Players need:</source>
        <translation>Spieler brauchen:</translation>
    </message>
    <message>
        <source>This game has no level. Compiled levels are .bsp files in its maps folder.</source>
        <translation>Dieses Spiel hat kein Level. Kompilierte Level sind .bsp-Dateien in seinem Ordner maps.</translation>
    </message>
    <message>
        <source>Finding what the level needs…</source>
        <translation>Was das Level braucht, wird ermittelt…</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>Double-click to go to %1</source>
        <translation>Doppelklick führt zu %1</translation>
    </message>
    <message>
        <source>Some materials cannot be packed. Double-click an error to go to it.</source>
        <translation>Einige Materialien lassen sich nicht packen. Ein Doppelklick auf einen Fehler führt dorthin.</translation>
    </message>
    <message>
        <source>Packing %1</source>
        <translation>%1 wird gepackt</translation>
    </message>
    <message>
        <source>Packed the level into %1.</source>
        <translation>Das Level wurde in %1 gepackt.</translation>
    </message>
    <message>
        <source>&amp;Pack Level…</source>
        <translation>Level &amp;packen…</translation>
    </message>
    <message>
        <source>Make the missing &amp;entry for the game&apos;s menus</source>
        <translation>Den fehlenden &amp;Eintrag für die Menüs des Spiels erzeugen</translation>
    </message>
    <message>
        <source>Makes a package for players: the level, with exactly the materials and files that it needs and the base game lacks. Unsaved edits are included.</source>
        <translation>Erzeugt ein Paket für Spieler: das Level mit genau den Materialien und Dateien, die es braucht und die dem Basisspiel fehlen. Ungespeicherte Änderungen sind enthalten.</translation>
    </message>
    <message>
        <source>Another name, such as mymap_b2, lets players install two versions side by side.</source>
        <translation>Mit einem anderen Namen wie mymap_b2 können Spieler zwei Versionen nebeneinander installieren.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>&amp;Release as:</source>
        <translation>Ve&amp;röffentlichen als:</translation>
    </message>
    <message>
        <source>Players would not get the whole level. Mend the errors above first.</source>
        <translation>Spieler bekämen nicht das ganze Level. Beheben Sie zuerst die Fehler oben.</translation>
    </message>
    <message>
        <source>Tried with the base game and this package alone: every name means what it does here.</source>
        <translation>Nur mit dem Basisspiel und diesem Paket erprobt: Jeder Name bedeutet dasselbe wie hier.</translation>
    </message>
    <message>
        <source>Make the missing levelshot from the current &amp;view</source>
        <translation>Den fehlenden Levelshot aus der aktuellen &amp;Ansicht erzeugen</translation>
    </message>
    <message>
        <source>There is no levelshot. To make one, first open this level in the viewport.</source>
        <translation>Es gibt keinen Levelshot. Um einen zu erzeugen, öffnen Sie dieses Level zuerst in der Ansicht.</translation>
    </message>
    <message>
        <source>Packed: %1</source>
        <translation>Gepackt: %1</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Pack the level although players will not get all of it?</source>
        <translation>Das Level packen, obwohl Spieler nicht alles davon bekommen?</translation>
    </message>
    <message>
        <source>Pack Anyway</source>
        <translation>Trotzdem packen</translation>
    </message>
    <message>
        <source>Game archives (*.%1)</source>
        <translation>Spielarchive (*.%1)</translation>
    </message>
    <message>
        <source>Pack Set</source>
        <translation>Set packen</translation>
    </message>
    <message>
        <source>Makes a package for other mappers: the folder&apos;s images and materials, with what they need and the base game lacks. Unsaved edits are included.</source>
        <translation>Erstellt ein Paket für andere Mapper: die Bilder und Materialien des Ordners, mit allem, was sie brauchen und dem Basisspiel fehlt. Ungespeicherte Änderungen sind enthalten.</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Finding what the set needs…</source>
        <translation>Suche, was das Set braucht…</translation>
    </message>
    <message>
        <source>You have no loose images or materials in a folder below textures.</source>
        <translation>Sie haben keine losen Bilder oder Materialien in einem Ordner unter textures.</translation>
    </message>
    <message>
        <source>Others would not get the whole set. Mend the errors above first.</source>
        <translation>Andere bekämen nicht das ganze Set. Beheben Sie zuerst die Fehler oben.</translation>
    </message>
    <message>
        <source>Pack the set although others will not get all of it?</source>
        <translation>Das Set packen, obwohl andere nicht alles davon bekommen?</translation>
    </message>
    <message>
        <source>Packed the set into %1.</source>
        <translation>Das Set wurde in %1 gepackt.</translation>
    </message>
    <message>
        <source>Pack S&amp;et…</source>
        <translation>Set pa&amp;cken…</translation>
    </message>
</context>
<context>
    <name>PropertiesPanel</name>
    <message>
        <source>Create Its Script</source>
        <translation>Skript dafür anlegen</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>Kein Material</translation>
    </message>
    <message>
        <source>Pick one under Materials to edit it here.</source>
        <translation>Wählen Sie eines unter „Materialien“, um es hier zu bearbeiten.</translation>
    </message>
    <message>
        <source>This image has no script</source>
        <translation>Dieses Bild hat kein Skript</translation>
    </message>
    <message>
        <source>The game draws it with its lightmap. A script starts from the same look.</source>
        <translation>Das Spiel zeichnet es mit seiner Lightmap. Ein Skript beginnt mit demselben Aussehen.</translation>
    </message>
    <message>
        <source>Part of the material</source>
        <translation>Teil des Materials</translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Not all of the %1 selected materials have this stage.</source>
        <translation>Nicht alle der %1 ausgewählten Materialien haben diese Stufe.</translation>
    </message>
    <message>
        <source>Selected materials with a script: %1. A change here goes to all.</source>
        <translation>Ausgewählte Materialien mit Skript: %1. Eine Änderung hier gilt für alle.</translation>
    </message>
</context>
<context>
    <name>RowLink</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
</context>
<context>
    <name>SortPanel</name>
    <message>
        <source>Why it has this sort</source>
        <translation>Warum es diesen Sortierwert hat</translation>
    </message>
    <message>
        <source>The game&apos;s materials in draw order</source>
        <translation>Die Materialien des Spiels in Zeichenreihenfolge</translation>
    </message>
    <message>
        <source>Make this change (Space)</source>
        <translation>Diese Änderung vornehmen (Leertaste)</translation>
    </message>
    <message>
        <source>No material</source>
        <translation>Kein Material</translation>
    </message>
    <message>
        <source>Pick one to see when it is drawn, and why.</source>
        <translation>Wählen Sie eines, um zu sehen, wann es gezeichnet wird und warum.</translation>
    </message>
    <message>
        <source>Why %1</source>
        <translation>Warum %1</translation>
    </message>
    <message>
        <source>One change would move it</source>
        <translation>Eine Änderung würde es verschieben</translation>
    </message>
    <message>
        <source>Only those in this level</source>
        <translation>Nur die in diesem Level</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Rules tried first</source>
        <translation>Zuvor geprüfte Regeln</translation>
    </message>
    <message>
        <source>Listed by name. Among equal sorts, what a level loads first is drawn first: open one to see its order.</source>
        <translation>Nach Namen geordnet. Bei gleicher Sortierung wird zuerst gezeichnet, was ein Level zuerst lädt: Öffnen Sie eines, um seine Reihenfolge zu sehen.</translation>
    </message>
    <message>
        <source>Among equal sorts, what this level loads first is drawn first. That is the order here.</source>
        <translation>Bei gleicher Sortierung wird zuerst gezeichnet, was dieses Level zuerst lädt. Das ist die Reihenfolge hier.</translation>
    </message>
    <message>
        <source>This level does not load it. Such materials are listed last, by name.</source>
        <translation>Dieses Level lädt es nicht. Solche Materialien stehen am Ende, nach Namen.</translation>
    </message>
    <message numerus="yes">
        <source>%n tied, in load order</source>
        <translation>
            <numerusform>%n gleichrangig, in Ladereihenfolge</numerusform>
            <numerusform>%n gleichrangig, in Ladereihenfolge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tied, by name</source>
        <translation>
            <numerusform>%n gleichrangig, nach Namen</numerusform>
            <numerusform>%n gleichrangig, nach Namen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StageActions</name>
    <message>
        <source>&amp;Stage</source>
        <translation>&amp;Stufe</translation>
    </message>
    <message>
        <source>&amp;Add Stage</source>
        <translation>Stufe &amp;hinzufügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate Stage</source>
        <translation>Stufe &amp;duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Stage</source>
        <translation>Stufe duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Stage</source>
        <translation>Stufe &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Stage</source>
        <translation>Stufe löschen</translation>
    </message>
    <message>
        <source>Move Stage U&amp;p</source>
        <translation>Stufe nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Stage Do&amp;wn</source>
        <translation>Stufe nach &amp;unten</translation>
    </message>
    <message>
        <source>Cu&amp;t Stage</source>
        <translation>Stufe &amp;ausschneiden</translation>
    </message>
    <message>
        <source>Cut Stage</source>
        <translation>Stufe ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy Stage</source>
        <translation>Stufe &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Stage</source>
        <translation>Stufe aus- oder ein&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;Solo Stage</source>
        <translation>&amp;Nur diese Stufe</translation>
    </message>
    <message>
        <source>Show Stages up to H&amp;ere</source>
        <translation>Stufen bis h&amp;ierher zeigen</translation>
    </message>
    <message>
        <source>Show A&amp;ll Stages</source>
        <translation>Alle Stufen &amp;zeigen</translation>
    </message>
    <message>
        <source>Add Stage</source>
        <translation>Stufe hinzufügen</translation>
    </message>
    <message>
        <source>Move Stage</source>
        <translation>Stufe verschieben</translation>
    </message>
    <message>
        <source>Paste Stage</source>
        <translation>Stufe einfügen</translation>
    </message>
    <message>
        <source>Paste Sta&amp;ge</source>
        <translation>Stufe &amp;einfügen</translation>
    </message>
</context>
<context>
    <name>StageModel</name>
    <message>
        <source>%1 has no script, so the game makes up these stages.</source>
        <translation>%1 hat kein Skript, daher erfindet das Spiel diese Stufen.</translation>
    </message>
    <message>
        <source>no script</source>
        <translation>kein Skript</translation>
    </message>
    <message>
        <source>Stage %1: %2, %3</source>
        <translation>Stufe %1: %2, %3</translation>
    </message>
    <message>
        <source>Show this stage in the preview (H)</source>
        <translation>Diese Stufe in der Vorschau zeigen (H)</translation>
    </message>
    <message>
        <source>Show only this stage (S)</source>
        <translation>Nur diese Stufe zeigen (S)</translation>
    </message>
    <message>
        <source>Show the stages up to here (U)</source>
        <translation>Die Stufen bis hierher zeigen (U)</translation>
    </message>
    <message>
        <source>No image</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>Lightmap</source>
        <translation>Lightmap</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Built-in image</source>
        <translation>Eingebautes Bild</translation>
    </message>
    <message>
        <source>Custom blend</source>
        <translation>Eigene Mischung</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Nicht gezeichnet</translation>
    </message>
    <message numerus="yes">
        <source>%n frames</source>
        <translation>
            <numerusform>%n Frame</numerusform>
            <numerusform>%n Frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StagePanel</name>
    <message>
        <source>No material</source>
        <translation>Kein Material</translation>
    </message>
    <message>
        <source>Pick one under Materials to see its stages.</source>
        <translation>Wählen Sie eines unter „Materialien“, um seine Stufen zu sehen.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
</context>
<context>
    <name>TicksEditor</name>
    <message>
        <source>All…</source>
        <translation>Alle…</translation>
    </message>
</context>
<context>
    <name>WaveEditor</name>
    <message>
        <source>The wave as a curve</source>
        <translation>Die Welle als Kurve</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>begrenzt</translation>
    </message>
    <message>
        <source>Drag up or down to change the base.</source>
        <translation>Nach oben oder unten ziehen, um die Basis zu ändern.</translation>
    </message>
    <message>
        <source>Drag up or down to change the amplitude, or sideways to change the phase.</source>
        <translation>Nach oben oder unten ziehen ändert die Amplitude, seitwärts die Phase.</translation>
    </message>
    <message>
        <source>Drag right for a slower wave, or left for a faster one.</source>
        <translation>Nach rechts ziehen für eine langsamere Welle, nach links für eine schnellere.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>The value around which the wave swings.</source>
        <translation>Der Wert, um den die Welle schwingt.</translation>
    </message>
    <message>
        <source>How far the wave swings.</source>
        <translation>Wie weit die Welle ausschlägt.</translation>
    </message>
    <message>
        <source>Where the wave starts, in cycles.</source>
        <translation>Wo die Welle beginnt, in Perioden.</translation>
    </message>
    <message>
        <source>Cycles per second.</source>
        <translation>Perioden pro Sekunde.</translation>
    </message>
    <message>
        <source>This line only acts when the map is compiled.</source>
        <translation>Diese Zeile wirkt nur beim Kompilieren der Map.</translation>
    </message>
    <message>
        <source>This line only acts in the level editor.</source>
        <translation>Diese Zeile wirkt nur im Level-Editor.</translation>
    </message>
    <message>
        <source>Not previewed: the game acts on this line, but Lacquer does not draw it.</source>
        <translation>Ohne Vorschau: Das Spiel beachtet diese Zeile, aber Lacquer zeichnet sie nicht.</translation>
    </message>
    <message>
        <source>Only other engines know it: %1.</source>
        <translation>Nur andere Engines kennen es: %1.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Das ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is damaged, cut short, or not a pk3.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei ist beschädigt, unvollständig oder keine pk3.</translation>
    </message>
    <message>
        <source>Cannot read %1: it holds %2 files, and the limit is %3.</source>
        <translation>%1 kann nicht gelesen werden: Es enthält %2 Dateien, erlaubt sind %3.</translation>
    </message>
    <message>
        <source>Cannot read %1 in %2: it unpacks to %3 bytes, and the limit is %4.</source>
        <translation>%1 in %2 kann nicht gelesen werden: Entpackt sind es %3 Bytes, erlaubt sind %4.</translation>
    </message>
    <message>
        <source>Cannot read %1 in %2: the pk3 is damaged, or has changed since it was opened.</source>
        <translation>%1 in %2 kann nicht gelesen werden: Die pk3 ist beschädigt oder wurde seit dem Öffnen geändert.</translation>
    </message>
    <message>
        <source>The game has no model %1.</source>
        <translation>Das Spiel hat kein Modell %1.</translation>
    </message>
    <message>
        <source>The skin %1 names no surface.</source>
        <translation>Der Skin %1 nennt keine Oberfläche.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>It is cut short or damaged: the part &quot;%1&quot; lies outside the file.</source>
        <translation>Die Datei ist unvollständig oder beschädigt: Der Teil „%1“ liegt außerhalb der Datei.</translation>
    </message>
    <message>
        <source>It is damaged: it refers to number %1 of &quot;%2&quot;, but has %3.</source>
        <translation>Die Datei ist beschädigt: Sie verweist auf Nummer %1 von „%2“, hat aber nur %3.</translation>
    </message>
    <message>
        <source>It is damaged: it refers to %1 of &quot;%2&quot; from number %3, but has %4.</source>
        <translation>Die Datei ist beschädigt: Sie verweist auf %1 von „%2“ ab Nummer %3, hat aber nur %4.</translation>
    </message>
    <message>
        <source>It has %1 of &quot;%2&quot;, and the limit is %3.</source>
        <translation>Die Datei hat %1 von „%2“, erlaubt sind %3.</translation>
    </message>
    <message>
        <source>It has no pixels.</source>
        <translation>Die Datei hat keine Pixel.</translation>
    </message>
    <message>
        <source>It is %1×%2 pixels, and the limit is %3 a side.</source>
        <translation>Das Bild hat %1×%2 Pixel, erlaubt sind %3 je Seite.</translation>
    </message>
    <message>
        <source>The game has no image %1.</source>
        <translation>Das Spiel hat kein Bild %1.</translation>
    </message>
    <message>
        <source>It is not a %1 file.</source>
        <translation>Es ist keine %1-Datei.</translation>
    </message>
    <message>
        <source>It is damaged: the part &quot;%1&quot; is not a whole number of records.</source>
        <translation>Die Datei ist beschädigt: Der Teil „%1“ besteht nicht aus ganzen Datensätzen.</translation>
    </message>
    <message>
        <source>It is damaged: its nodes do not form a tree.</source>
        <translation>Die Datei ist beschädigt: Ihre Knoten bilden keinen Baum.</translation>
    </message>
    <message>
        <source>It is damaged: its visibility rows are too short for %1 clusters.</source>
        <translation>Die Datei ist beschädigt: Ihre Sichtbarkeitszeilen sind zu kurz für %1 Cluster.</translation>
    </message>
    <message>
        <source>It is damaged: a patch has %1×%2 control points.</source>
        <translation>Die Datei ist beschädigt: Ein Patch hat %1×%2 Kontrollpunkte.</translation>
    </message>
    <message>
        <source>It is damaged: a surface is of the unknown type %1.</source>
        <translation>Die Datei ist beschädigt: Eine Oberfläche hat den unbekannten Typ %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: there is no such file.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not an ordinary file.</source>
        <translation>%1 kann nicht gelesen werden: Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: it has %2 bytes, and the limit is %3.</source>
        <translation>%1 kann nicht gelesen werden: Die Datei hat %2 Bytes, erlaubt sind %3.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The sky box lacks %1.</source>
        <translation>Der Skybox fehlt %1.</translation>
    </message>
    <message>
        <source>The image &apos;%1&apos; does not exist.</source>
        <translation>Das Bild „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>The game draws its dark grid in place of this material.</source>
        <translation>Das Spiel zeichnet statt dieses Materials sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>The game has no file %1.</source>
        <translation>Das Spiel hat keine Datei %1.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files and folders; the rest are not used.</source>
        <translation>%1 enthält mehr als %2 Dateien und Ordner; der Rest wird nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The game does not read a vertex array of kind %1 as %2 numbers of format %3.</source>
        <translation>Das Spiel liest ein Vertex-Array der Art %1 nicht als %2 Zahlen im Format %3.</translation>
    </message>
    <message>
        <source>It lacks positions, texture coordinates or normals.</source>
        <translation>Es fehlen Positionen, Texturkoordinaten oder Normalen.</translation>
    </message>
    <message>
        <source>It has joints, but its vertices lack joint indices or weights.</source>
        <translation>Es gibt Gelenke, aber den Vertices fehlen Gelenkindizes oder Gewichte.</translation>
    </message>
    <message>
        <source>It has %1 poses for %2 joints.</source>
        <translation>Es gibt %1 Posen für %2 Gelenke.</translation>
    </message>
    <message>
        <source>It is of version %1; the game reads only version %2.</source>
        <translation>Die Datei hat Version %1; das Spiel liest nur Version %2.</translation>
    </message>
    <message>
        <source>Its header states %1 bytes, but it has %2.</source>
        <translation>Der Dateikopf nennt %1 Bytes, die Datei hat aber %2.</translation>
    </message>
    <message>
        <source>The %1 decoder says: %2.</source>
        <translation>Der %1-Decoder meldet: %2.</translation>
    </message>
    <message>
        <source>It has no frames.</source>
        <translation>Die Datei hat keine Frames.</translation>
    </message>
    <message>
        <source>It has too many patches that touch each other.</source>
        <translation>Zu viele Patches berühren einander.</translation>
    </message>
    <message>
        <source>The game does not read this format at %1 bits a pixel.</source>
        <translation>Das Spiel liest dieses Format nicht mit %1 Bit pro Pixel.</translation>
    </message>
    <message>
        <source>The game does not read compressed BMP files.</source>
        <translation>Das Spiel liest keine komprimierten BMP-Dateien.</translation>
    </message>
    <message>
        <source>The game reads only PCX files of version 5 with 256 colours.</source>
        <translation>Das Spiel liest nur PCX-Dateien der Version 5 mit 256 Farben.</translation>
    </message>
    <message>
        <source>It has no palette at its end.</source>
        <translation>Am Dateiende fehlt die Palette.</translation>
    </message>
    <message>
        <source>%1 is not a text file: it is binary, or saved as UTF-16, which the game cannot read.</source>
        <translation>%1 ist keine Textdatei: Sie ist binär oder als UTF-16 gespeichert, was das Spiel nicht lesen kann.</translation>
    </message>
    <message>
        <source>It is %1×%2 pixels, but its sides must be multiples of 16.</source>
        <translation>Die Größe ist %1×%2 Pixel, die Seiten müssen aber Vielfache von 16 sein.</translation>
    </message>
    <message>
        <source>It is damaged: a frame comes before the size of the picture.</source>
        <translation>Die Datei ist beschädigt: Ein Frame steht vor der Bildgröße.</translation>
    </message>
    <message>
        <source>There are too many problems, so the rest of the file is not read.</source>
        <translation>Es gibt zu viele Probleme, daher wird der Rest der Datei nicht gelesen.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2.</source>
        <translation>„%1“ muss %2 sein.</translation>
    </message>
    <message>
        <source>&apos;version&apos; is %1, and this Lacquer reads only version %2.</source>
        <translation>„version“ ist %1, und dieses Lacquer liest nur Version %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>&apos;material&apos; is given both here and by [[material]] below.</source>
        <translation>„material“ ist sowohl hier als auch unten durch [[material]] angegeben.</translation>
    </message>
    <message>
        <source>The &apos;name&apos; %1 is already in this file with the same &apos;usage&apos;.</source>
        <translation>Der „name“ %1 steht mit derselben „usage“ schon in dieser Datei.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number.</source>
        <translation>„%1“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number.</source>
        <translation>„%1“ muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text in quotes.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table.</source>
        <translation>„%1“ muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be from %2 to %3.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be finite and at least %2.</source>
        <translation>„%1“ muss endlich und mindestens %2 sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a finite number that fits 32 bits.</source>
        <translation>„%1“ muss eine endliche Zahl sein, die in 32 Bit passt.</translation>
    </message>
    <message>
        <source>The length of &apos;%1&apos; must be 0 or %2, not %3.</source>
        <translation>Die Länge von „%1“ muss 0 oder %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>The length of &apos;%1&apos; must be %2, not %3.</source>
        <translation>Die Länge von „%1“ muss %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>The length of &apos;%1&apos; must be from %2 to %3, not %4.</source>
        <translation>Die Länge von „%1“ muss zwischen %2 und %3 liegen, ist aber %4.</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Change to &apos;%1&apos;</source>
        <translation>In „%1“ ändern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;.</source>
        <translation>„%1“ kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>It takes one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may have the kind &apos;%2&apos; only once.</source>
        <translation>„%1“ darf die Art „%2“ nur einmal enthalten.</translation>
    </message>
    <message>
        <source>Unknown key &apos;%1&apos;.</source>
        <translation>Unbekannter Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos;</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <source>How the vertices change.</source>
        <translation>Wie sich die Vertices ändern.</translation>
    </message>
    <message>
        <source>Ripples the surface along its normals.</source>
        <translation>Wellt die Oberfläche entlang ihrer Normalen.</translation>
    </message>
    <message>
        <source>The length of a ripple, in world units.</source>
        <translation>Die Länge einer Welle, in Welteinheiten.</translation>
    </message>
    <message>
        <source>Shakes the normals without moving the surface.</source>
        <translation>Rüttelt an den Normalen, ohne die Oberfläche zu bewegen.</translation>
    </message>
    <message>
        <source>Sends a bulge along the image&apos;s s axis.</source>
        <translation>Lässt eine Wölbung entlang der s-Achse des Bildes laufen.</translation>
    </message>
    <message>
        <source>Radians for each image width.</source>
        <translation>Radiant pro Bildbreite.</translation>
    </message>
    <message>
        <source>How far it bulges, in world units.</source>
        <translation>Wie weit es sich wölbt, in Welteinheiten.</translation>
    </message>
    <message>
        <source>Radians per second.</source>
        <translation>Radiant pro Sekunde.</translation>
    </message>
    <message>
        <source>Moves the whole surface to and fro.</source>
        <translation>Bewegt die ganze Oberfläche hin und her.</translation>
    </message>
    <message>
        <source>The offset when the wave is 1.</source>
        <translation>Der Versatz, wenn die Welle 1 ist.</translation>
    </message>
    <message>
        <source>Turns each quad to face the viewer.</source>
        <translation>Dreht jedes Viereck zum Betrachter.</translation>
    </message>
    <message>
        <source>Turns each quad about its long axis to face the viewer.</source>
        <translation>Dreht jedes Viereck um seine Längsachse zum Betrachter.</translation>
    </message>
    <message>
        <source>Flattens a model onto the ground as its shadow.</source>
        <translation>Drückt ein Modell als seinen Schatten flach auf den Boden.</translation>
    </message>
    <message>
        <source>Replaces the surface with a text that the game supplies.</source>
        <translation>Ersetzt die Oberfläche durch einen Text, den das Spiel liefert.</translation>
    </message>
    <message>
        <source>Which of the game&apos;s texts.</source>
        <translation>Welcher Text des Spiels.</translation>
    </message>
    <message>
        <source>Ripples the surface upwards or downwards only, like flames.</source>
        <translation>Wellt die Oberfläche nur nach oben oder unten, wie Flammen.</translation>
    </message>
    <message>
        <source>Whether it moves down instead of up.</source>
        <translation>Ob die Bewegung nach unten statt nach oben geht.</translation>
    </message>
    <message>
        <source>Faces the screen.</source>
        <translation>Zeigt zum Bildschirm.</translation>
    </message>
    <message>
        <source>Turns about the world&apos;s up.</source>
        <translation>Dreht sich um die Hochachse der Welt.</translation>
    </message>
    <message>
        <source>Turns about the entity&apos;s up.</source>
        <translation>Dreht sich um die Hochachse der Entity.</translation>
    </message>
    <message>
        <source>Takes the entity&apos;s axes.</source>
        <translation>Übernimmt die Achsen der Entity.</translation>
    </message>
    <message>
        <source>Which property this is.</source>
        <translation>Welche Eigenschaft dies ist.</translation>
    </message>
    <message>
        <source>Shifts depth, so that a decal wins over the surface that it lies on.</source>
        <translation>Verschiebt die Tiefe, damit ein Decal vor der Fläche bleibt, auf der es liegt.</translation>
    </message>
    <message>
        <source>The shift for each unit of depth slope.</source>
        <translation>Die Verschiebung je Einheit der Tiefensteigung.</translation>
    </message>
    <message>
        <source>The fixed shift, in steps of the depth buffer.</source>
        <translation>Die feste Verschiebung, in Schritten des Tiefenpuffers.</translation>
    </message>
    <message>
        <source>Shows a sky box, with the stages as clouds.</source>
        <translation>Zeigt eine Skybox, mit den Stufen als Wolken.</translation>
    </message>
    <message>
        <source>Six images in the order +X, -X, +Y, -Y, +Z, -Z, or none.</source>
        <translation>Sechs Bilder in der Reihenfolge +X, -X, +Y, -Y, +Z, -Z, oder keines.</translation>
    </message>
    <message>
        <source>The height of the clouds, in world units.</source>
        <translation>Die Höhe der Wolken, in Welteinheiten.</translation>
    </message>
    <message>
        <source>Fills the brush with fog.</source>
        <translation>Füllt den Brush mit Nebel.</translation>
    </message>
    <message>
        <source>Red, green and blue, where 1 is full.</source>
        <translation>Rot, Grün und Blau; 1 ist die volle Stärke.</translation>
    </message>
    <message>
        <source>The distance at which the fog hides everything.</source>
        <translation>Die Entfernung, ab der der Nebel alles verdeckt.</translation>
    </message>
    <message>
        <source>How the fog thickens with distance.</source>
        <translation>Wie der Nebel mit der Entfernung dichter wird.</translation>
    </message>
    <message>
        <source>Sets the level&apos;s sun.</source>
        <translation>Legt die Sonne des Levels fest.</translation>
    </message>
    <message>
        <source>The direction towards the sun.</source>
        <translation>Die Richtung zur Sonne.</translation>
    </message>
    <message>
        <source>The sun&apos;s colour times its intensity.</source>
        <translation>Die Farbe der Sonne mal ihre Stärke.</translation>
    </message>
    <message>
        <source>Shows a mirror&apos;s or a camera&apos;s view.</source>
        <translation>Zeigt das Bild eines Spiegels oder einer Kamera.</translation>
    </message>
    <message>
        <source>The distance beyond which a camera&apos;s view is not drawn.</source>
        <translation>Die Entfernung, ab der das Kamerabild nicht mehr gezeichnet wird.</translation>
    </message>
    <message>
        <source>Stops the material&apos;s clock.</source>
        <translation>Hält die Uhr des Materials an.</translation>
    </message>
    <message>
        <source>The time at which it stops.</source>
        <translation>Der Zeitpunkt, zu dem sie stehen bleibt.</translation>
    </message>
    <message>
        <source>Lets sprites of different entities be drawn together.</source>
        <translation>Erlaubt, Sprites verschiedener Entities gemeinsam zu zeichnen.</translation>
    </message>
    <message>
        <source>Sets how sprite entities are turned and sized.</source>
        <translation>Legt Ausrichtung und Größe von Sprite-Entities fest.</translation>
    </message>
    <message>
        <source>Which way a sprite faces.</source>
        <translation>Wohin ein Sprite zeigt.</translation>
    </message>
    <message>
        <source>What a sprite&apos;s radius is multiplied by.</source>
        <translation>Womit der Radius eines Sprites multipliziert wird.</translation>
    </message>
    <message>
        <source>Every use.</source>
        <translation>Jede Verwendung.</translation>
    </message>
    <message>
        <source>A level&apos;s surfaces that have a lightmap.</source>
        <translation>Level-Oberflächen mit Lightmap.</translation>
    </message>
    <message>
        <source>A level&apos;s surfaces that are lit at their vertices.</source>
        <translation>Level-Oberflächen mit Vertex-Beleuchtung.</translation>
    </message>
    <message>
        <source>Models.</source>
        <translation>Modelle.</translation>
    </message>
    <message>
        <source>Menus, icons and effects.</source>
        <translation>Menüs, Symbole und Effekte.</translation>
    </message>
    <message>
        <source>Menus and icons without mipmaps.</source>
        <translation>Menüs und Symbole ohne Mipmaps.</translation>
    </message>
    <message>
        <source>A level&apos;s surfaces that are fully lit.</source>
        <translation>Voll beleuchtete Level-Oberflächen.</translation>
    </message>
    <message>
        <source>Only the front is drawn.</source>
        <translation>Nur die Vorderseite wird gezeichnet.</translation>
    </message>
    <message>
        <source>Only the back is drawn.</source>
        <translation>Nur die Rückseite wird gezeichnet.</translation>
    </message>
    <message>
        <source>Both sides are drawn.</source>
        <translation>Beide Seiten werden gezeichnet.</translation>
    </message>
    <message>
        <source>Fog covers the pixels whose depth the stages wrote.</source>
        <translation>Nebel bedeckt die Pixel, deren Tiefe die Stufen geschrieben haben.</translation>
    </message>
    <message>
        <source>Fog covers all of the surface that is in view.</source>
        <translation>Nebel bedeckt die ganze sichtbare Oberfläche.</translation>
    </message>
    <message>
        <source>No fog is drawn over it.</source>
        <translation>Darüber wird kein Nebel gezeichnet.</translation>
    </message>
    <message>
        <source>The name by which levels and models ask for it. Letter case does not matter.</source>
        <translation>Der Name, unter dem Level und Modelle es anfordern. Groß- und Kleinschreibung spielt keine Rolle.</translation>
    </message>
    <message>
        <source>The use that this definition is for.</source>
        <translation>Die Verwendung, für die diese Definition gilt.</translation>
    </message>
    <message>
        <source>Lower is drawn first.</source>
        <translation>Kleinere Werte werden zuerst gezeichnet.</translation>
    </message>
    <message>
        <source>The side that is not drawn.</source>
        <translation>Die Seite, die nicht gezeichnet wird.</translation>
    </message>
    <message>
        <source>Whether dynamic lights add their pass to it.</source>
        <translation>Ob dynamische Lichter ihren Durchgang hinzufügen.</translation>
    </message>
    <message>
        <source>The depth test of the pass that draws fog over it.</source>
        <translation>Der Tiefentest des Durchgangs, der Nebel darüber zeichnet.</translation>
    </message>
    <message>
        <source>Changes to the vertices, applied in order.</source>
        <translation>Änderungen an den Vertices, der Reihe nach angewendet.</translation>
    </message>
    <message>
        <source>Further properties, each kind at most once.</source>
        <translation>Weitere Eigenschaften, jede Art höchstens einmal.</translation>
    </message>
    <message>
        <source>Lines for the map compiler and the level editor. They never affect drawing.</source>
        <translation>Zeilen für Map-Compiler und Level-Editor. Sie beeinflussen das Zeichnen nie.</translation>
    </message>
    <message>
        <source>The passes, drawn in order.</source>
        <translation>Die Durchgänge, der Reihe nach gezeichnet.</translation>
    </message>
    <message>
        <source>Swings smoothly between -1 and 1.</source>
        <translation>Schwingt weich zwischen -1 und 1.</translation>
    </message>
    <message>
        <source>Is 1 for half of each cycle, then -1.</source>
        <translation>Ist eine halbe Periode lang 1, dann -1.</translation>
    </message>
    <message>
        <source>Runs in straight lines between -1 and 1.</source>
        <translation>Läuft in geraden Linien zwischen -1 und 1.</translation>
    </message>
    <message>
        <source>Rises from 0 to 1, then drops.</source>
        <translation>Steigt von 0 auf 1 und fällt dann ab.</translation>
    </message>
    <message>
        <source>Falls from 1 to 0, then jumps.</source>
        <translation>Fällt von 1 auf 0 und springt dann hoch.</translation>
    </message>
    <message>
        <source>Wanders at random between -1 and 1.</source>
        <translation>Wandert zufällig zwischen -1 und 1.</translation>
    </message>
    <message>
        <source>Is 0 or 1 at random, once in each cycle.</source>
        <translation>Ist zufällig 0 oder 1, einmal pro Periode.</translation>
    </message>
    <message>
        <source>Flickers between 0 and 1. A higher frequency gives 1 more often.</source>
        <translation>Flackert zwischen 0 und 1. Eine höhere Frequenz ergibt öfter 1.</translation>
    </message>
    <message>
        <source>The curve that the wave follows.</source>
        <translation>Die Kurve, der die Welle folgt.</translation>
    </message>
    <message>
        <source>The image tiles.</source>
        <translation>Das Bild wird gekachelt.</translation>
    </message>
    <message>
        <source>The image&apos;s edge pixels stretch outwards.</source>
        <translation>Die Randpixel des Bildes werden nach außen gezogen.</translation>
    </message>
    <message>
        <source>What lies beyond the image&apos;s edges.</source>
        <translation>Was jenseits der Bildränder liegt.</translation>
    </message>
    <message>
        <source>Whether smaller copies are used in the distance.</source>
        <translation>Ob in der Ferne kleinere Kopien verwendet werden.</translation>
    </message>
    <message>
        <source>Whether a player&apos;s texture quality setting may shrink the image.</source>
        <translation>Ob die Texturqualität des Spielers das Bild verkleinern darf.</translation>
    </message>
    <message>
        <source>The dark square with a white border that marks a failed material.</source>
        <translation>Das dunkle Quadrat mit weißem Rand, das ein fehlerhaftes Material kennzeichnet.</translation>
    </message>
    <message>
        <source>The round spot of a dynamic light.</source>
        <translation>Der runde Fleck eines dynamischen Lichts.</translation>
    </message>
    <message>
        <source>The density ramp of fog.</source>
        <translation>Der Dichteverlauf des Nebels.</translation>
    </message>
    <message>
        <source>Plain grey at 1 / 2^overbright.</source>
        <translation>Reines Grau mit 1 / 2^overbright.</translation>
    </message>
    <message>
        <source>The file, from the game&apos;s root.</source>
        <translation>Die Datei, vom Spielordner aus.</translation>
    </message>
    <message>
        <source>Where the pixels come from.</source>
        <translation>Woher die Pixel kommen.</translation>
    </message>
    <message>
        <source>One image file.</source>
        <translation>Eine Bilddatei.</translation>
    </message>
    <message>
        <source>Image files shown one after another.</source>
        <translation>Bilddateien, die nacheinander gezeigt werden.</translation>
    </message>
    <message>
        <source>The frames, from the game&apos;s root.</source>
        <translation>Die Frames, vom Spielordner aus.</translation>
    </message>
    <message>
        <source>Frames per second.</source>
        <translation>Frames pro Sekunde.</translation>
    </message>
    <message>
        <source>Whether it starts again, or holds the last frame.</source>
        <translation>Ob es von vorn beginnt oder beim letzten Frame bleibt.</translation>
    </message>
    <message>
        <source>A looping RoQ video.</source>
        <translation>Ein RoQ-Video in Schleife.</translation>
    </message>
    <message>
        <source>The surface&apos;s baked light, or white where it has none.</source>
        <translation>Das vorberechnete Licht der Oberfläche, oder Weiß, wo es keines gibt.</translation>
    </message>
    <message>
        <source>Plain white.</source>
        <translation>Reines Weiß.</translation>
    </message>
    <message>
        <source>An image that the engine makes.</source>
        <translation>Ein Bild, das die Engine erzeugt.</translation>
    </message>
    <message>
        <source>Which of the engine&apos;s images.</source>
        <translation>Welches Bild der Engine.</translation>
    </message>
    <message>
        <source>What this stage&apos;s colour is multiplied by.</source>
        <translation>Womit die Farbe dieser Stufe multipliziert wird.</translation>
    </message>
    <message>
        <source>What the colour already on screen is multiplied by.</source>
        <translation>Womit die Farbe auf dem Bildschirm multipliziert wird.</translation>
    </message>
    <message>
        <source>How a pixel&apos;s alpha must compare with the reference to be drawn.</source>
        <translation>Wie sich das Alpha eines Pixels zum Referenzwert verhalten muss, damit es gezeichnet wird.</translation>
    </message>
    <message>
        <source>The alpha to compare with.</source>
        <translation>Das Alpha, mit dem verglichen wird.</translation>
    </message>
    <message>
        <source>How a pixel&apos;s depth must compare with the stored depth to be drawn.</source>
        <translation>Wie sich die Tiefe eines Pixels zur gespeicherten verhalten muss, damit es gezeichnet wird.</translation>
    </message>
    <message>
        <source>Whether drawn pixels hide what is drawn behind them later.</source>
        <translation>Ob gezeichnete Pixel verdecken, was später dahinter gezeichnet wird.</translation>
    </message>
    <message>
        <source>What to multiply by.</source>
        <translation>Womit multipliziert wird.</translation>
    </message>
    <message>
        <source>A value that changes with time.</source>
        <translation>Ein Wert, der sich mit der Zeit ändert.</translation>
    </message>
    <message>
        <source>The value that the game gives the entity.</source>
        <translation>Der Wert, den das Spiel der Entity gibt.</translation>
    </message>
    <message>
        <source>One minus the value that the game gives the entity.</source>
        <translation>Eins minus der Wert, den das Spiel der Entity gibt.</translation>
    </message>
    <message>
        <source>A fixed colour.</source>
        <translation>Eine feste Farbe.</translation>
    </message>
    <message>
        <source>Red, green and blue, from 0 to 255.</source>
        <translation>Rot, Grün und Blau, von 0 bis 255.</translation>
    </message>
    <message>
        <source>1 / 2^overbright, which undoes the screen&apos;s brightening.</source>
        <translation>1 / 2^overbright, was die Aufhellung des Bildschirms aufhebt.</translation>
    </message>
    <message>
        <source>A fixed colour whose brightness follows a wave.</source>
        <translation>Eine feste Farbe, deren Helligkeit einer Welle folgt.</translation>
    </message>
    <message>
        <source>A fixed alpha.</source>
        <translation>Ein festes Alpha.</translation>
    </message>
    <message>
        <source>From 0 to 255.</source>
        <translation>Von 0 bis 255.</translation>
    </message>
    <message>
        <source>Grows with the distance from the eye.</source>
        <translation>Wächst mit der Entfernung vom Auge.</translation>
    </message>
    <message>
        <source>The distance at which it reaches 1.</source>
        <translation>Die Entfernung, bei der 1 erreicht wird.</translation>
    </message>
    <message>
        <source>A highlight from a fixed light.</source>
        <translation>Ein Glanzlicht von einer festen Lichtquelle.</translation>
    </message>
    <message>
        <source>The light&apos;s position in the entity&apos;s space.</source>
        <translation>Die Position des Lichts im Raum der Entity.</translation>
    </message>
    <message>
        <source>The sky&apos;s alpha, which the game sets.</source>
        <translation>Das Alpha des Himmels, das das Spiel festlegt.</translation>
    </message>
    <message>
        <source>One minus the sky&apos;s alpha.</source>
        <translation>Eins minus das Alpha des Himmels.</translation>
    </message>
    <message>
        <source>Fades by how far the normal points up.</source>
        <translation>Blendet danach aus, wie weit die Normale nach oben zeigt.</translation>
    </message>
    <message>
        <source>The value midway between the bounds.</source>
        <translation>Der Wert in der Mitte zwischen den Grenzen.</translation>
    </message>
    <message>
        <source>The lower bound of the normal&apos;s upward part.</source>
        <translation>Die Untergrenze des senkrechten Anteils der Normalen.</translation>
    </message>
    <message>
        <source>The upper bound of the normal&apos;s upward part.</source>
        <translation>Die Obergrenze des senkrechten Anteils der Normalen.</translation>
    </message>
    <message>
        <source>The value stored at each vertex.</source>
        <translation>Der an jedem Vertex gespeicherte Wert.</translation>
    </message>
    <message>
        <source>One minus the value stored at each vertex.</source>
        <translation>Eins minus der an jedem Vertex gespeicherte Wert.</translation>
    </message>
    <message>
        <source>The light that falls on a model.</source>
        <translation>Das Licht, das auf ein Modell fällt.</translation>
    </message>
    <message>
        <source>Fully opaque.</source>
        <translation>Völlig undurchsichtig.</translation>
    </message>
    <message>
        <source>1 on a lit entity, 0 on the world and in 2D.</source>
        <translation>1 auf einer beleuchteten Entity, 0 auf der Welt und in 2D.</translation>
    </message>
    <message>
        <source>The value to start from.</source>
        <translation>Der Ausgangswert.</translation>
    </message>
    <message>
        <source>Factors that multiply the base.</source>
        <translation>Faktoren, die den Ausgangswert multiplizieren.</translation>
    </message>
    <message>
        <source>The number of cells across.</source>
        <translation>Die Zahl der Zellen nebeneinander.</translation>
    </message>
    <message>
        <source>The number of cells down.</source>
        <translation>Die Zahl der Zellen untereinander.</translation>
    </message>
    <message>
        <source>How the coordinates change.</source>
        <translation>Wie sich die Koordinaten ändern.</translation>
    </message>
    <message>
        <source>Slides the image.</source>
        <translation>Verschiebt das Bild fortlaufend.</translation>
    </message>
    <message>
        <source>Image widths and heights per second.</source>
        <translation>Bildbreiten und -höhen pro Sekunde.</translation>
    </message>
    <message>
        <source>Repeats the image more or less often.</source>
        <translation>Wiederholt das Bild öfter oder seltener.</translation>
    </message>
    <message>
        <source>What s and t are multiplied by.</source>
        <translation>Womit s und t multipliziert werden.</translation>
    </message>
    <message>
        <source>Turns the image about its centre.</source>
        <translation>Dreht das Bild um seine Mitte.</translation>
    </message>
    <message>
        <source>How fast it turns.</source>
        <translation>Wie schnell es sich dreht.</translation>
    </message>
    <message>
        <source>Applies a fixed matrix.</source>
        <translation>Wendet eine feste Matrix an.</translation>
    </message>
    <message>
        <source>Two rows of three, applied to s, t, 1.</source>
        <translation>Zwei Zeilen zu drei Werten, angewendet auf s, t, 1.</translation>
    </message>
    <message>
        <source>Grows and shrinks the image about its centre.</source>
        <translation>Vergrößert und verkleinert das Bild um seine Mitte.</translation>
    </message>
    <message>
        <source>Makes the image swirl.</source>
        <translation>Lässt das Bild wirbeln.</translation>
    </message>
    <message>
        <source>Slides the image at the speed that the game gives the entity.</source>
        <translation>Verschiebt das Bild mit der Geschwindigkeit, die das Spiel der Entity gibt.</translation>
    </message>
    <message>
        <source>Shows the cells of a sheet one after another.</source>
        <translation>Zeigt die Zellen eines Atlas nacheinander.</translation>
    </message>
    <message>
        <source>The cell to start with, counted from 0.</source>
        <translation>Die erste Zelle, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Shows the cell of a sheet that the entity&apos;s alpha picks.</source>
        <translation>Zeigt die Zelle eines Atlas, die das Alpha der Entity wählt.</translation>
    </message>
    <message>
        <source>The surface&apos;s own coordinates.</source>
        <translation>Die eigenen Koordinaten der Oberfläche.</translation>
    </message>
    <message>
        <source>The coordinates of the surface&apos;s lightmap.</source>
        <translation>Die Koordinaten der Lightmap der Oberfläche.</translation>
    </message>
    <message>
        <source>The vertex&apos;s position, through the matrix.</source>
        <translation>Die Position des Vertex, mit der Matrix umgerechnet.</translation>
    </message>
    <message>
        <source>The vertex&apos;s normal, through the matrix.</source>
        <translation>Die Normale des Vertex, mit der Matrix umgerechnet.</translation>
    </message>
    <message>
        <source>The reflected direction to the eye, through the matrix.</source>
        <translation>Die gespiegelte Richtung zum Auge, mit der Matrix umgerechnet.</translation>
    </message>
    <message>
        <source>The reflected direction in world axes, shifted by the entity&apos;s place.</source>
        <translation>Die gespiegelte Richtung in Weltachsen, um den Ort der Entity verschoben.</translation>
    </message>
    <message>
        <source>The reflected direction as seen from straight below.</source>
        <translation>Die gespiegelte Richtung, senkrecht von unten gesehen.</translation>
    </message>
    <message>
        <source>How directly the light falls on a model, which makes the image a shading ramp.</source>
        <translation>Wie direkt das Licht auf ein Modell fällt; das Bild wird so zum Schattierungsverlauf.</translation>
    </message>
    <message>
        <source>Two rows of four, applied to x, y, z, 1.</source>
        <translation>Zwei Zeilen zu vier Werten, angewendet auf x, y, z, 1.</translation>
    </message>
    <message>
        <source>Changes to the coordinates, applied in order.</source>
        <translation>Änderungen an den Koordinaten, der Reihe nach angewendet.</translation>
    </message>
    <message>
        <source>How its colour joins the colour so far.</source>
        <translation>Wie ihre Farbe mit der bisherigen verbunden wird.</translation>
    </message>
    <message>
        <source>The image to draw.</source>
        <translation>Das zu zeichnende Bild.</translation>
    </message>
    <message>
        <source>Where the image lies on the surface.</source>
        <translation>Wo das Bild auf der Oberfläche liegt.</translation>
    </message>
    <message>
        <source>Whether it may be left out to save time.</source>
        <translation>Ob sie weggelassen werden darf, um Zeit zu sparen.</translation>
    </message>
    <message>
        <source>Moves the colour&apos;s brightness into its alpha.</source>
        <translation>Überträgt die Helligkeit der Farbe in ihr Alpha.</translation>
    </message>
    <message>
        <source>How the stage mixes with what is already on screen.</source>
        <translation>Wie sich die Stufe mit dem mischt, was schon auf dem Bildschirm ist.</translation>
    </message>
    <message>
        <source>Discards pixels by their alpha.</source>
        <translation>Verwirft Pixel anhand ihres Alphas.</translation>
    </message>
    <message>
        <source>How the stage tests and writes depth.</source>
        <translation>Wie die Stufe Tiefe testet und schreibt.</translation>
    </message>
    <message>
        <source>The colour that multiplies the image.</source>
        <translation>Die Farbe, mit der das Bild multipliziert wird.</translation>
    </message>
    <message>
        <source>The alpha that multiplies the image&apos;s.</source>
        <translation>Das Alpha, mit dem das des Bildes multipliziert wird.</translation>
    </message>
    <message>
        <source>Further textures of the same pass.</source>
        <translation>Weitere Texturen desselben Durchgangs.</translation>
    </message>
    <message>
        <source>What fades to zero as fog thickens.</source>
        <translation>Was mit dichterem Nebel gegen null geht.</translation>
    </message>
    <message>
        <source>The line of &apos;%1&apos; is not valid TOML: %2.</source>
        <translation>Die Zeile von „%1“ ist kein gültiges TOML: %2.</translation>
    </message>
    <message>
        <source>This line is not valid TOML: %1.</source>
        <translation>Diese Zeile ist kein gültiges TOML: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 bytes.</source>
        <translation>Die Datei ist größer als die erlaubten %1 Bytes.</translation>
    </message>
    <message>
        <source>Keys or lists are nested deeper than the limit of %1.</source>
        <translation>Schlüssel oder Listen sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file has more values than the limit of %1.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Werte.</translation>
    </message>
    <message>
        <source>A material is larger than the limit of %1 bytes.</source>
        <translation>Ein Material ist größer als die erlaubten %1 Bytes.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks an argument. A complete line reads &apos;%2&apos;.</source>
        <translation>„%1“ fehlt ein Argument. Eine vollständige Zeile lautet „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a plain number.</source>
        <translation>„%1“ ist keine reine Zahl.</translation>
    </message>
    <message>
        <source>The game reads it as %1.</source>
        <translation>Das Spiel liest es als %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not previewed or converted.</source>
        <translation>„%1“ wird weder angezeigt noch konvertiert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;.</source>
        <translation>„%1“ ist kein Wert von „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a value of &apos;%2&apos; only in %3.</source>
        <translation>„%1“ ist nur in %3 ein Wert von „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs three numbers in parentheses, all set apart by spaces: ( 1 1 1 ).</source>
        <translation>„%1“ braucht drei Zahlen in Klammern, alles durch Leerzeichen getrennt: ( 1 1 1 ).</translation>
    </message>
    <message>
        <source>The game reads ( %1 %2 %3 ).</source>
        <translation>Das Spiel liest ( %1 %2 %3 ).</translation>
    </message>
    <message>
        <source>The game uses 0 for what is missing.</source>
        <translation>Für Fehlendes nimmt das Spiel 0.</translation>
    </message>
    <message>
        <source>The game uses &apos;sin&apos;.</source>
        <translation>Das Spiel nimmt „sin“.</translation>
    </message>
    <message>
        <source>The game ignores it.</source>
        <translation>Das Spiel ignoriert es.</translation>
    </message>
    <message>
        <source>The game rejects this material.</source>
        <translation>Das Spiel lehnt dieses Material ab.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not start a comment: only &apos;//&apos; does.</source>
        <translation>„%1“ beginnt keinen Kommentar: Das tut nur „//“.</translation>
    </message>
    <message>
        <source>A name cannot hold a space or a letter outside ASCII, so &apos;%1&apos; is a second word.</source>
        <translation>Ein Name darf weder Leerzeichen noch Zeichen außerhalb von ASCII enthalten, daher ist „%1“ ein zweites Wort.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands outside any material.</source>
        <translation>„%1“ steht außerhalb jedes Materials.</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>Zum Kommentar machen</translation>
    </message>
    <message>
        <source>Insert &apos;%1&apos;</source>
        <translation>„%1“ einfügen</translation>
    </message>
    <message>
        <source>The &apos;{&apos; after &apos;%1&apos; is missing.</source>
        <translation>Die „{“ nach „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The &apos;{&apos; that opens this stage is missing.</source>
        <translation>Die „{“, die diese Stufe öffnet, fehlt.</translation>
    </message>
    <message>
        <source>The &apos;}&apos; that closes this stage is missing.</source>
        <translation>Die „}“, die diese Stufe schließt, fehlt.</translation>
    </message>
    <message>
        <source>The &apos;}&apos; that closes &apos;%1&apos; is missing.</source>
        <translation>Die „}“, die „%1“ schließt, fehlt.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; has no partner.</source>
        <translation>Diese „%1“ hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>This comment touches &apos;%1&apos;, so the game does not see it as a comment.</source>
        <translation>Dieser Kommentar berührt „%1“, daher erkennt das Spiel ihn nicht als Kommentar.</translation>
    </message>
    <message>
        <source>Insert a space</source>
        <translation>Leerzeichen einfügen</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Close it at the end of this line</source>
        <translation>Am Ende dieser Zeile schließen</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>Dieses Anführungszeichen wird in seiner Zeile nicht geschlossen.</translation>
    </message>
    <message>
        <source>The game stops reading scripts at an empty name.</source>
        <translation>Bei einem leeren Namen hört das Spiel auf, Skripte zu lesen.</translation>
    </message>
    <message>
        <source>The game skips this file: 1 material.</source>
        <translation>Das Spiel überspringt diese Datei: 1 Material.</translation>
    </message>
    <message>
        <source>The game skips this file: %1 materials.</source>
        <translation>Das Spiel überspringt diese Datei: %1 Materialien.</translation>
    </message>
    <message>
        <source>The game loses what follows, in this file and in other scripts.</source>
        <translation>Das Spiel verliert, was folgt, in dieser Datei und in anderen Skripten.</translation>
    </message>
    <message>
        <source>Put spaces around the brace</source>
        <translation>Leerzeichen um die Klammer setzen</translation>
    </message>
    <message>
        <source>The game reads &apos;%1&apos; as one word: a brace needs space around it.</source>
        <translation>Das Spiel liest „%1“ als ein Wort: Eine Klammer braucht Leerraum um sich.</translation>
    </message>
    <message>
        <source>The game stops reading at this NUL byte. Is the file binary, or saved as UTF-16?</source>
        <translation>Das Spiel hört bei diesem NUL-Byte auf zu lesen. Ist die Datei binär oder als UTF-16 gespeichert?</translation>
    </message>
    <message>
        <source>The game finds no matching braces after &apos;%1&apos;.</source>
        <translation>Das Spiel findet nach „%1“ keine zusammenpassenden Klammern.</translation>
    </message>
    <message>
        <source>The game ends with an error when this material comes into view.</source>
        <translation>Das Spiel bricht mit einem Fehler ab, sobald dieses Material ins Bild kommt.</translation>
    </message>
    <message>
        <source>This wave has no shape. A complete one reads &apos;sin 0.5 0.5 0 1&apos;.</source>
        <translation>Diese Welle hat keine Form. Eine vollständige lautet „sin 0.5 0.5 0 1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; works only in &apos;rgbGen wave&apos;; use &apos;sin&apos; or &apos;triangle&apos; here.</source>
        <translation>„%1“ funktioniert nur in „rgbGen wave“; nehmen Sie hier „sin“ oder „triangle“.</translation>
    </message>
    <message>
        <source>&apos;blendFunc&apos; needs two factors, or one of &apos;add&apos;, &apos;filter&apos; and &apos;blend&apos;.</source>
        <translation>„blendFunc“ braucht zwei Faktoren oder eines von „add“, „filter“ und „blend“.</translation>
    </message>
    <message>
        <source>This stage has no image.</source>
        <translation>Diese Stufe hat kein Bild.</translation>
    </message>
    <message>
        <source>Without an image, the game draws neither this stage nor any after it.</source>
        <translation>Ohne Bild zeichnet das Spiel weder diese Stufe noch die folgenden.</translation>
    </message>
    <message>
        <source>This deform does nothing.</source>
        <translation>Diese Verformung bewirkt nichts.</translation>
    </message>
    <message>
        <source>A wavelength cannot be 0.</source>
        <translation>Eine Wellenlänge kann nicht 0 sein.</translation>
    </message>
    <message>
        <source>The game ignores this line.</source>
        <translation>Das Spiel ignoriert diese Zeile.</translation>
    </message>
    <message>
        <source>A material can have only %1 deforms.</source>
        <translation>Ein Material kann nur %1 Verformungen haben.</translation>
    </message>
    <message>
        <source>The condition counts as false.</source>
        <translation>Die Bedingung gilt als falsch.</translation>
    </message>
    <message>
        <source>Conditions can be nested only %1 deep.</source>
        <translation>Bedingungen lassen sich nur %1 Ebenen tief verschachteln.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; belongs to no &apos;if&apos;.</source>
        <translation>Dieses „%1“ gehört zu keinem „if“.</translation>
    </message>
    <message>
        <source>A stage can have only one &apos;nextBundle&apos;.</source>
        <translation>Eine Stufe kann nur ein „nextBundle“ haben.</translation>
    </message>
    <message>
        <source>A constant lies between 0 and 1.</source>
        <translation>Eine Konstante liegt zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>Accepted for other games&apos; sake, and ignored.</source>
        <translation>Wird anderen Spielen zuliebe akzeptiert und ignoriert.</translation>
    </message>
    <message>
        <source>A GLSL program for the stage.</source>
        <translation>Ein GLSL-Programm für die Stufe.</translation>
    </message>
    <message>
        <source>A further image for the stage&apos;s GLSL program.</source>
        <translation>Ein weiteres Bild für das GLSL-Programm der Stufe.</translation>
    </message>
    <message>
        <source>How sharp the highlight is.</source>
        <translation>Wie scharf das Glanzlicht ist.</translation>
    </message>
    <message>
        <source>How the surface takes part in real-time lighting.</source>
        <translation>Wie die Oberfläche an der Echtzeitbeleuchtung teilnimmt.</translation>
    </message>
    <message>
        <source>Drops or keeps this definition, depending on a console variable.</source>
        <translation>Verwirft oder behält diese Definition, je nach einer Konsolenvariable.</translation>
    </message>
    <message>
        <source>An image for the engine&apos;s lighting model.</source>
        <translation>Ein Bild für das Beleuchtungsmodell der Engine.</translation>
    </message>
    <message>
        <source>An image for one of the engine&apos;s special stages.</source>
        <translation>Ein Bild für eine der Spezialstufen der Engine.</translation>
    </message>
    <message>
        <source>How the images are loaded and sampled.</source>
        <translation>Wie die Bilder geladen und abgetastet werden.</translation>
    </message>
    <message>
        <source>Colour or drawing state in the style of Doom 3.</source>
        <translation>Farbe oder Zeichenzustand im Stil von Doom 3.</translation>
    </message>
    <message>
        <source>Moves the image, by expressions in the style of Doom 3.</source>
        <translation>Bewegt das Bild, mit Ausdrücken im Stil von Doom 3.</translation>
    </message>
    <message>
        <source>A setting of the engine&apos;s lighting model.</source>
        <translation>Eine Einstellung des Beleuchtungsmodells der Engine.</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on oder off</translation>
    </message>
    <message>
        <source>distance or density</source>
        <translation>Entfernung oder Dichte</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>near</source>
        <translation>nah</translation>
    </message>
    <message>
        <source>far</source>
        <translation>fern</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Keeps the pixels whose alpha compares so with the number.</source>
        <translation>Behält die Pixel, deren Alpha sich so zur Zahl verhält.</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Switches the depth test off.</source>
        <translation>Schaltet den Tiefentest aus.</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Moves the brightness into the alpha and brings the colour to full strength.</source>
        <translation>Überträgt die Helligkeit ins Alpha und bringt die Farbe auf volle Stärke.</translation>
    </message>
    <message>
        <source>Makes the alpha 1.</source>
        <translation>Setzt das Alpha auf 1.</translation>
    </message>
    <message>
        <source>Accepted, but nothing draws it.</source>
        <translation>Wird akzeptiert, aber nichts zeichnet es.</translation>
    </message>
    <message>
        <source>Recolours the vertices: a colour and a mode.</source>
        <translation>Färbt die Vertices um: eine Farbe und ein Modus.</translation>
    </message>
    <message>
        <source>An ordinary colour stage.</source>
        <translation>Eine gewöhnliche Farbstufe.</translation>
    </message>
    <message>
        <source>The normal map of a colour stage.</source>
        <translation>Die Normal-Map einer Farbstufe.</translation>
    </message>
    <message>
        <source>A normal map with the height in its alpha.</source>
        <translation>Eine Normal-Map mit der Höhe im Alpha.</translation>
    </message>
    <message>
        <source>The colour of the highlight, with the gloss in its alpha.</source>
        <translation>Die Farbe des Glanzlichts, mit dem Glanzgrad im Alpha.</translation>
    </message>
    <message>
        <source>How a light of the second renderer fades.</source>
        <translation>Wie ein Licht des zweiten Renderers abnimmt.</translation>
    </message>
    <message>
        <source>Keeps what follows, up to else or endif, only if the condition holds when the material is compiled.</source>
        <translation>Behält das Folgende bis else oder endif nur, wenn die Bedingung beim Kompilieren des Materials gilt.</translation>
    </message>
    <message>
        <source>Keeps what follows only if the condition of its if does not hold.</source>
        <translation>Behält das Folgende nur, wenn die Bedingung seines if nicht gilt.</translation>
    </message>
    <message>
        <source>Ends an if.</source>
        <translation>Beendet ein if.</translation>
    </message>
    <message>
        <source>The image, tcGen and tcMod lines after it describe a second texture of this stage.</source>
        <translation>Die folgenden Bild-, tcGen- und tcMod-Zeilen beschreiben eine zweite Textur dieser Stufe.</translation>
    </message>
    <message>
        <source>Cuts out the pixels whose alpha fails a comparison.</source>
        <translation>Schneidet die Pixel aus, deren Alpha einen Vergleich nicht besteht.</translation>
    </message>
    <message>
        <source>Draws the stage over everything, whatever its depth.</source>
        <translation>Zeichnet die Stufe über alles, unabhängig von ihrer Tiefe.</translation>
    </message>
    <message>
        <source>Stops the stage&apos;s images from repeating.</source>
        <translation>Verhindert, dass sich die Bilder der Stufe wiederholen.</translation>
    </message>
    <message>
        <source>As animMap, with images that do not repeat.</source>
        <translation>Wie animMap, mit Bildern, die sich nicht wiederholen.</translation>
    </message>
    <message>
        <source>As animMap: this engine does not clamp the frames.</source>
        <translation>Wie animMap: Diese Engine kachelt die Frames trotzdem.</translation>
    </message>
    <message>
        <source>Plays images once and holds the last.</source>
        <translation>Spielt Bilder einmal ab und bleibt beim letzten.</translation>
    </message>
    <message>
        <source>As map, on a 32-bit display or with texture compression off, which is what Lacquer shows.</source>
        <translation>Wie map, bei 32-Bit-Anzeige oder ohne Texturkompression; das zeigt Lacquer.</translation>
    </message>
    <message>
        <source>As map, but only on a 16-bit display or with texture compression on.</source>
        <translation>Wie map, aber nur bei 16-Bit-Anzeige oder mit Texturkompression.</translation>
    </message>
    <message>
        <source>As animMap, with texture compression off, which is what Lacquer shows.</source>
        <translation>Wie animMap, ohne Texturkompression; das zeigt Lacquer.</translation>
    </message>
    <message>
        <source>As animMap, but only with texture compression on.</source>
        <translation>Wie animMap, aber nur mit Texturkompression.</translation>
    </message>
    <message>
        <source>Uses an image file as the surface&apos;s lightmap.</source>
        <translation>Verwendet eine Bilddatei als Lightmap der Oberfläche.</translation>
    </message>
    <message>
        <source>With on, this stage is fogged although the material says noFog.</source>
        <translation>Mit on erhält diese Stufe Nebel, obwohl das Material noFog sagt.</translation>
    </message>
    <message>
        <source>Keeps this stage&apos;s images at full size and without mipmaps.</source>
        <translation>Hält die Bilder dieser Stufe in voller Größe und ohne Mipmaps.</translation>
    </message>
    <message>
        <source>Keeps this stage&apos;s images at full size.</source>
        <translation>Hält die Bilder dieser Stufe in voller Größe.</translation>
    </message>
    <message>
        <source>Uses the texture quality that is set for characters.</source>
        <translation>Verwendet die für Figuren eingestellte Texturqualität.</translation>
    </message>
    <message>
        <source>The stage also feeds the blurred glow over the picture.</source>
        <translation>Die Stufe speist auch das weiche Leuchten über dem Bild.</translation>
    </message>
    <message>
        <source>Any other word that starts so means implicitMap.</source>
        <translation>Jedes andere Wort, das so beginnt, bedeutet implicitMap.</translation>
    </message>
    <message>
        <source>As implicitMap, for a two-sided cut-out.</source>
        <translation>Wie implicitMap, für einen zweiseitigen Ausschnitt.</translation>
    </message>
    <message>
        <source>As implicitMap, for a two-sided translucent surface.</source>
        <translation>Wie implicitMap, für eine zweiseitige durchscheinende Oberfläche.</translation>
    </message>
    <message>
        <source>Keeps fog off the material.</source>
        <translation>Hält Nebel vom Material fern.</translation>
    </message>
    <message>
        <source>Keeps all stages under vertex lighting.</source>
        <translation>Behält bei Vertex-Beleuchtung alle Stufen.</translation>
    </message>
    <message>
        <source>Chooses how a sprite with this material is turned.</source>
        <translation>Wählt, wie ein Sprite mit diesem Material ausgerichtet wird.</translation>
    </message>
    <message>
        <source>Multiplies the radius of a sprite with this material.</source>
        <translation>Multipliziert den Radius eines Sprites mit diesem Material.</translation>
    </message>
    <message>
        <source>Parallel light from a sky. The game also takes its direction to light models.</source>
        <translation>Paralleles Licht von einem Himmel. Das Spiel nutzt seine Richtung auch zum Beleuchten von Modellen.</translation>
    </message>
    <message>
        <source>Fog over the whole level: linear up to a distance above 1, otherwise of that density.</source>
        <translation>Nebel über dem ganzen Level: linear bis zu einer Entfernung über 1, sonst mit dieser Dichte.</translation>
    </message>
    <message>
        <source>Fog on the sky.</source>
        <translation>Nebel auf dem Himmel.</translation>
    </message>
    <message>
        <source>Fog under water.</source>
        <translation>Nebel unter Wasser.</translation>
    </message>
    <message>
        <source>The fog that is seen from inside this material&apos;s volume.</source>
        <translation>Der Nebel, den man im Volumen dieses Materials sieht.</translation>
    </message>
    <message>
        <source>The material of the sun&apos;s disc.</source>
        <translation>Das Material der Sonnenscheibe.</translation>
    </message>
    <message>
        <source>Scales the ambient light on all models of the level.</source>
        <translation>Skaliert das Umgebungslicht auf allen Modellen des Levels.</translation>
    </message>
    <message>
        <source>Scales the directed light on all models of the level.</source>
        <translation>Skaliert das gerichtete Licht auf allen Modellen des Levels.</translation>
    </message>
    <message>
        <source>Fades foliage out between two distances.</source>
        <translation>Blendet Bewuchs zwischen zwei Entfernungen aus.</translation>
    </message>
    <message>
        <source>Allows the images to be compressed.</source>
        <translation>Erlaubt, die Bilder zu komprimieren.</translation>
    </message>
    <message>
        <source>Keeps the images uncompressed.</source>
        <translation>Lässt die Bilder unkomprimiert.</translation>
    </message>
    <message>
        <source>Another material to use where the player has switched aliases on.</source>
        <translation>Ein anderes Material für Spieler, die Aliase eingeschaltet haben.</translation>
    </message>
    <message>
        <source>The kind of surface, for footsteps and impacts.</source>
        <translation>Die Art der Oberfläche, für Schritte und Einschläge.</translation>
    </message>
    <message>
        <source>Says what the stage&apos;s image is for.</source>
        <translation>Sagt, wozu das Bild der Stufe dient.</translation>
    </message>
    <message>
        <source>Changes the vertex colours after rgbGen.</source>
        <translation>Ändert die Vertexfarben nach rgbGen.</translation>
    </message>
    <message>
        <source>Biases the choice of mipmap.</source>
        <translation>Verschiebt die Wahl der Mipmap.</translation>
    </message>
    <message>
        <source>The strength of the normal map; a negative number flips an axis.</source>
        <translation>Die Stärke der Normal-Map; eine negative Zahl kehrt eine Achse um.</translation>
    </message>
    <message>
        <source>The depth of the height map.</source>
        <translation>Die Tiefe der Höhenkarte.</translation>
    </message>
    <message>
        <source>The strength of the highlight.</source>
        <translation>Die Stärke des Glanzlichts.</translation>
    </message>
    <message>
        <source>The strength or colour of the highlight, and its gloss.</source>
        <translation>Stärke oder Farbe des Glanzlichts und sein Glanzgrad.</translation>
    </message>
    <message>
        <source>As q3map_sun, with shadows that Lacquer does not draw.</source>
        <translation>Wie q3map_sun, mit Schatten, die Lacquer nicht zeichnet.</translation>
    </message>
    <message>
        <source>The level&apos;s tone mapping and exposure limits.</source>
        <translation>Tone-Mapping und Belichtungsgrenzen des Levels.</translation>
    </message>
    <message>
        <source>A tinted reflection in the surface&apos;s plane.</source>
        <translation>Eine getönte Spiegelung in der Ebene der Oberfläche.</translation>
    </message>
    <message>
        <source>A tinted refraction.</source>
        <translation>Eine getönte Brechung.</translation>
    </message>
    <message>
        <source>Reflection and refraction, mixed by the angle of view.</source>
        <translation>Spiegelung und Brechung, nach Blickwinkel gemischt.</translation>
    </message>
    <message>
        <source>Scrolls the water&apos;s normal map.</source>
        <translation>Verschiebt die Normal-Map des Wassers.</translation>
    </message>
    <message>
        <source>Shows a camera&apos;s view.</source>
        <translation>Zeigt das Bild einer Kamera.</translation>
    </message>
    <message>
        <source>A reflection from a cube map.</source>
        <translation>Eine Spiegelung aus einer Cubemap.</translation>
    </message>
    <message>
        <source>Parallax from the height map: mode, scale and bias.</source>
        <translation>Parallaxe aus der Höhenkarte: Modus, Skalierung und Versatz.</translation>
    </message>
    <message>
        <source>Things collide with the surface&apos;s triangles.</source>
        <translation>Dinge kollidieren mit den Dreiecken der Oberfläche.</translation>
    </message>
    <message>
        <source>As polygonOffset, with a factor and units.</source>
        <translation>Wie polygonOffset, mit Faktor und Einheiten.</translation>
    </message>
    <message>
        <source>The group in which a transparent surface is sorted: sky, distance or hud.</source>
        <translation>Die Gruppe, in der eine transparente Oberfläche sortiert wird: sky, distance oder hud.</translation>
    </message>
    <message>
        <source>A sky box.</source>
        <translation>Eine Skybox.</translation>
    </message>
    <message>
        <source>Fades the stage where it meets other surfaces, over that distance.</source>
        <translation>Blendet die Stufe über diese Entfernung aus, wo sie auf andere Oberflächen trifft.</translation>
    </message>
    <message>
        <source>Uses another material while the game reports that state.</source>
        <translation>Verwendet ein anderes Material, solange das Spiel diesen Zustand meldet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; works only after &apos;map&apos;; here it is a file name.</source>
        <translation>„%1“ funktioniert nur nach „map“; hier ist es ein Dateiname.</translation>
    </message>
    <message>
        <source>This material has already loaded &apos;%1&apos; with other clamp or mipmap settings.</source>
        <translation>Dieses Material hat „%1“ schon mit anderen Clamp- oder Mipmap-Einstellungen geladen.</translation>
    </message>
    <message>
        <source>The game keeps the settings of the first use.</source>
        <translation>Das Spiel behält die Einstellungen der ersten Verwendung.</translation>
    </message>
    <message>
        <source>A stage holds one image, so this line replaces &apos;%1&apos; above it.</source>
        <translation>Eine Stufe hat nur ein Bild, daher ersetzt diese Zeile „%1“ darüber.</translation>
    </message>
    <message>
        <source>The image is drawn with lightmap coordinates and no light. Put &apos;$lightmap&apos; in a stage of its own, with &apos;blendFunc filter&apos;, and with &apos;depthFunc equal&apos; over a cut-out.</source>
        <translation>Das Bild wird mit Lightmap-Koordinaten und ohne Licht gezeichnet. Setzen Sie „$lightmap“ in eine eigene Stufe, mit „blendFunc filter“ und über einem Ausschnitt mit „depthFunc equal“.</translation>
    </message>
    <message>
        <source>Give each image a stage of its own.</source>
        <translation>Geben Sie jedem Bild eine eigene Stufe.</translation>
    </message>
    <message>
        <source>The frames per second come first, so &apos;%1&apos; is read as a rate of 0.</source>
        <translation>Zuerst kommen die Frames pro Sekunde, daher wird „%1“ als Rate 0 gelesen.</translation>
    </message>
    <message>
        <source>The animation stands still.</source>
        <translation>Die Animation steht still.</translation>
    </message>
    <message>
        <source>Insert a rate</source>
        <translation>Rate einfügen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; swallows the &apos;%2&apos; on its line.</source>
        <translation>„%1“ verschluckt die „%2“ in seiner Zeile.</translation>
    </message>
    <message>
        <source>An animation can have only %1 frames.</source>
        <translation>Eine Animation kann nur %1 Frames haben.</translation>
    </message>
    <message>
        <source>The game drops the rest.</source>
        <translation>Das Spiel verwirft den Rest.</translation>
    </message>
    <message>
        <source>An image&apos;s name can have only %1 bytes, with its extension.</source>
        <translation>Ein Bildname darf mit Endung nur %1 Bytes lang sein.</translation>
    </message>
    <message>
        <source>The video &apos;%1&apos; does not exist.</source>
        <translation>Das Video „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>The game draws no box at all.</source>
        <translation>Das Spiel zeichnet gar keine Box.</translation>
    </message>
    <message>
        <source>The game draws its dark grid there.</source>
        <translation>Das Spiel zeichnet dort sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs six numbers: red, green, blue, intensity, azimuth and elevation.</source>
        <translation>„%1“ braucht sechs Zahlen: Rot, Grün, Blau, Stärke, Azimut und Höhenwinkel.</translation>
    </message>
    <message>
        <source>The game reads on, and loses the next line.</source>
        <translation>Das Spiel liest weiter und verliert die nächste Zeile.</translation>
    </message>
    <message>
        <source>The game does not know &apos;cull front&apos; and prints a warning. Drawing only the front is its default.</source>
        <translation>Das Spiel kennt „cull front“ nicht und gibt eine Warnung aus. Nur die Vorderseite zu zeichnen ist ohnehin die Vorgabe.</translation>
    </message>
    <message>
        <source>A sort lies between 1 and 16.</source>
        <translation>Ein Sortierwert liegt zwischen 1 und 16.</translation>
    </message>
    <message>
        <source>The game picks the sort itself.</source>
        <translation>Das Spiel wählt die Sortierung selbst.</translation>
    </message>
    <message>
        <source>&apos;skyParms&apos; needs three arguments: outer box, cloud height and inner box.</source>
        <translation>„skyParms“ braucht drei Argumente: äußere Box, Wolkenhöhe und innere Box.</translation>
    </message>
    <message>
        <source>The game does not make this a sky.</source>
        <translation>Das Spiel macht daraus keinen Himmel.</translation>
    </message>
    <message>
        <source>Fill in what is missing</source>
        <translation>Fehlendes ergänzen</translation>
    </message>
    <message>
        <source>The fog is opaque after one unit.</source>
        <translation>Der Nebel ist nach einer Einheit undurchsichtig.</translation>
    </message>
    <message>
        <source>Draws both sides.</source>
        <translation>Zeichnet beide Seiten.</translation>
    </message>
    <message>
        <source>Draws only the reverse side.</source>
        <translation>Zeichnet nur die Rückseite.</translation>
    </message>
    <message>
        <source>Draws only the front, which is the default.</source>
        <translation>Zeichnet nur die Vorderseite; das ist die Vorgabe.</translation>
    </message>
    <message>
        <source>sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Before ordinary transparent surfaces.</source>
        <translation>Vor gewöhnlichen transparenten Oberflächen.</translation>
    </message>
    <message>
        <source>After ordinary transparent surfaces.</source>
        <translation>Nach gewöhnlichen transparenten Oberflächen.</translation>
    </message>
    <message>
        <source>After everything else.</source>
        <translation>Nach allem anderen.</translation>
    </message>
    <message>
        <source>One of five layers between banners and fog.</source>
        <translation>Eine von fünf Schichten zwischen Bannern und Nebel.</translation>
    </message>
    <message>
        <source>Mirrors and portals, before everything else.</source>
        <translation>Spiegel und Portale, vor allem anderen.</translation>
    </message>
    <message>
        <source>With the sky.</source>
        <translation>Mit dem Himmel.</translation>
    </message>
    <message>
        <source>With solid surfaces.</source>
        <translation>Mit festen Oberflächen.</translation>
    </message>
    <message>
        <source>With marks on solid surfaces.</source>
        <translation>Mit Spuren auf festen Oberflächen.</translation>
    </message>
    <message>
        <source>With grates and fences.</source>
        <translation>Mit Gittern und Zäunen.</translation>
    </message>
    <message>
        <source>After grates, before fog.</source>
        <translation>Nach Gittern, vor Nebel.</translation>
    </message>
    <message>
        <source>order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>wavelength</source>
        <translation>Wellenlänge</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Moves each vertex along its normal, in a ripple of that wavelength.</source>
        <translation>Bewegt jeden Vertex entlang seiner Normalen, in einer Welle dieser Länge.</translation>
    </message>
    <message>
        <source>Moves the whole surface back and forth along a direction.</source>
        <translation>Bewegt die ganze Oberfläche entlang einer Richtung hin und her.</translation>
    </message>
    <message>
        <source>Wobbles the normals, and with them reflections and lighting.</source>
        <translation>Lässt die Normalen wackeln und mit ihnen Spiegelungen und Beleuchtung.</translation>
    </message>
    <message>
        <source>Sends a swelling along the s coordinate, as through a hose.</source>
        <translation>Schickt eine Schwellung entlang der s-Koordinate, wie durch einen Schlauch.</translation>
    </message>
    <message>
        <source>Turns each quad into a square that faces the viewer.</source>
        <translation>Macht aus jedem Viereck ein Quadrat, das zum Betrachter zeigt.</translation>
    </message>
    <message>
        <source>Flattens a model onto the ground, as its shadow.</source>
        <translation>Drückt ein Modell als seinen Schatten flach auf den Boden.</translation>
    </message>
    <message>
        <source>Replaces the surface by one of the game&apos;s eight lines of text, text0 to text7.</source>
        <translation>Ersetzt die Oberfläche durch eine der acht Textzeilen des Spiels, text0 bis text7.</translation>
    </message>
    <message>
        <source>Turns and grows a sprite.</source>
        <translation>Dreht und vergrößert ein Sprite.</translation>
    </message>
    <message>
        <source>outer box</source>
        <translation>äußere Box</translation>
    </message>
    <message>
        <source>cloud height</source>
        <translation>Wolkenhöhe</translation>
    </message>
    <message>
        <source>inner box</source>
        <translation>innere Box</translation>
    </message>
    <message>
        <source>opaque distance</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>A flag for this game&apos;s own code.</source>
        <translation>Ein Flag für den eigenen Code dieses Spiels.</translation>
    </message>
    <message>
        <source>A liquid to swim in.</source>
        <translation>Eine Flüssigkeit zum Schwimmen.</translation>
    </message>
    <message>
        <source>A liquid that hurts.</source>
        <translation>Eine Flüssigkeit, die verletzt.</translation>
    </message>
    <message>
        <source>A liquid that burns.</source>
        <translation>Eine Flüssigkeit, die verbrennt.</translation>
    </message>
    <message>
        <source>The brush is a fog volume. Goes with fogParms.</source>
        <translation>Der Brush ist ein Nebelvolumen. Gehört zu fogParms.</translation>
    </message>
    <message>
        <source>Nothing collides with it.</source>
        <translation>Nichts kollidiert damit.</translation>
    </message>
    <message>
        <source>Blocks players only.</source>
        <translation>Blockiert nur Spieler.</translation>
    </message>
    <message>
        <source>Blocks monsters only.</source>
        <translation>Blockiert nur Monster.</translation>
    </message>
    <message>
        <source>Blocks bots only.</source>
        <translation>Blockiert nur Bots.</translation>
    </message>
    <message>
        <source>Bots keep out.</source>
        <translation>Bots bleiben draußen.</translation>
    </message>
    <message>
        <source>Divides the areas that bots plan with.</source>
        <translation>Teilt die Bereiche, mit denen Bots planen.</translation>
    </message>
    <message>
        <source>Inside a door, hides what lies behind while it is shut.</source>
        <translation>Verbirgt in einer Tür, was dahinter liegt, solange sie zu ist.</translation>
    </message>
    <message>
        <source>Blocks visibility.</source>
        <translation>Blockiert die Sichtbarkeit.</translation>
    </message>
    <message>
        <source>Forces a split of the level&apos;s tree.</source>
        <translation>Erzwingt eine Teilung des Level-Baums.</translation>
    </message>
    <message>
        <source>The face is dropped.</source>
        <translation>Die Fläche wird verworfen.</translation>
    </message>
    <message>
        <source>Does not split the level&apos;s tree.</source>
        <translation>Teilt den Level-Baum nicht.</translation>
    </message>
    <message>
        <source>Splits the level&apos;s tree.</source>
        <translation>Teilt den Level-Baum.</translation>
    </message>
    <message>
        <source>Marks the pivot of a moving brush.</source>
        <translation>Markiert den Drehpunkt eines beweglichen Brushes.</translation>
    </message>
    <message>
        <source>The brush is a trigger.</source>
        <translation>Der Brush ist ein Auslöser.</translation>
    </message>
    <message>
        <source>Items and bodies vanish here.</source>
        <translation>Gegenstände und Körper verschwinden hier.</translation>
    </message>
    <message>
        <source>Has no visible surface.</source>
        <translation>Hat keine sichtbare Oberfläche.</translation>
    </message>
    <message>
        <source>Lets sun and sky light in. Goes with skyParms.</source>
        <translation>Lässt Sonnen- und Himmelslicht herein. Gehört zu skyParms.</translation>
    </message>
    <message>
        <source>Does not block visibility.</source>
        <translation>Blockiert die Sichtbarkeit nicht.</translation>
    </message>
    <message>
        <source>The image&apos;s alpha shapes its shadow.</source>
        <translation>Das Alpha des Bildes formt seinen Schatten.</translation>
    </message>
    <message>
        <source>The image tints the light that passes through.</source>
        <translation>Das Bild färbt das Licht, das hindurchfällt.</translation>
    </message>
    <message>
        <source>Gets no lightmap.</source>
        <translation>Erhält keine Lightmap.</translation>
    </message>
    <message>
        <source>Is lit at its vertices.</source>
        <translation>Wird an den Vertices beleuchtet.</translation>
    </message>
    <message>
        <source>Takes no dynamic lights.</source>
        <translation>Nimmt keine dynamischen Lichter an.</translation>
    </message>
    <message>
        <source>Bounds the light grid.</source>
        <translation>Begrenzt das Lichtgitter.</translation>
    </message>
    <message>
        <source>Missiles vanish on it.</source>
        <translation>Geschosse verschwinden darauf.</translation>
    </message>
    <message>
        <source>Takes no impact marks.</source>
        <translation>Erhält keine Einschlagspuren.</translation>
    </message>
    <message>
        <source>Has no friction.</source>
        <translation>Hat keine Reibung.</translation>
    </message>
    <message>
        <source>Falling on it does not hurt.</source>
        <translation>Darauf zu fallen tut nicht weh.</translation>
    </message>
    <message>
        <source>Footsteps sound of metal.</source>
        <translation>Schritte klingen nach Metall.</translation>
    </message>
    <message>
        <source>Footsteps are silent.</source>
        <translation>Schritte sind lautlos.</translation>
    </message>
    <message>
        <source>Impacts sound of flesh.</source>
        <translation>Einschläge klingen nach Fleisch.</translation>
    </message>
    <message>
        <source>Landing raises dust.</source>
        <translation>Eine Landung wirbelt Staub auf.</translation>
    </message>
    <message>
        <source>Can be climbed, in games that have ladders.</source>
        <translation>Lässt sich erklettern, in Spielen mit Leitern.</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Flag</translation>
    </message>
    <message>
        <source>Sets a flag that the map compiler stores in the level. Only fog, sky and nodlight also change the drawing.</source>
        <translation>Setzt ein Flag, das der Map-Compiler im Level speichert. Nur fog, sky und nodlight ändern auch das Zeichnen.</translation>
    </message>
    <message>
        <source>Chooses which sides of a surface are drawn. Without it, only the front is.</source>
        <translation>Wählt, welche Seiten einer Oberfläche gezeichnet werden. Ohne es nur die Vorderseite.</translation>
    </message>
    <message>
        <source>Sets the place in the draw order, by name or number. Lower is drawn first.</source>
        <translation>Legt den Platz in der Zeichenreihenfolge fest, als Name oder Zahl. Kleinere Werte werden zuerst gezeichnet.</translation>
    </message>
    <message>
        <source>Makes a mirror or a camera portal. The level needs a misc_portal_surface beside it.</source>
        <translation>Erzeugt einen Spiegel oder ein Kameraportal. Das Level braucht daneben ein misc_portal_surface.</translation>
    </message>
    <message>
        <source>Pulls the surface slightly towards the viewer, so that a decal does not flicker on its wall.</source>
        <translation>Zieht die Oberfläche leicht zum Betrachter, damit ein Decal auf seiner Wand nicht flimmert.</translation>
    </message>
    <message>
        <source>Keeps the images named after it at full size, whatever the player&apos;s texture quality.</source>
        <translation>Hält die danach genannten Bilder in voller Größe, unabhängig von der Texturqualität des Spielers.</translation>
    </message>
    <message>
        <source>Keeps the images named after it at full size and without mipmaps.</source>
        <translation>Hält die danach genannten Bilder in voller Größe und ohne Mipmaps.</translation>
    </message>
    <message>
        <source>Lets surfaces of different entities be drawn together, as for smoke puffs.</source>
        <translation>Erlaubt, Oberflächen verschiedener Entities gemeinsam zu zeichnen, etwa Rauchwolken.</translation>
    </message>
    <message>
        <source>Stops the material&apos;s clock after that many seconds.</source>
        <translation>Hält die Uhr des Materials nach so vielen Sekunden an.</translation>
    </message>
    <message>
        <source>Moves the vertices of the surface. Up to three apply, in order.</source>
        <translation>Bewegt die Vertices der Oberfläche. Bis zu drei wirken, der Reihe nach.</translation>
    </message>
    <message>
        <source>Makes a sky from a box of six images, with the stages as clouds. Write - for no box.</source>
        <translation>Erzeugt einen Himmel aus einer Box mit sechs Bildern, mit den Stufen als Wolken. Schreiben Sie - für keine Box.</translation>
    </message>
    <message>
        <source>Gives a fog volume its colour and the distance at which it is opaque.</source>
        <translation>Gibt einem Nebelvolumen seine Farbe und die Entfernung, ab der es undurchsichtig ist.</translation>
    </message>
    <message>
        <source>The game uses GL_ONE.</source>
        <translation>Das Spiel nimmt GL_ONE.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the first factor, only the second.</source>
        <translation>„%1“ kann nicht der erste Faktor sein, nur der zweite.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the second factor, only the first.</source>
        <translation>„%1“ kann nicht der zweite Faktor sein, nur der erste.</translation>
    </message>
    <message>
        <source>The game wraps %1 around to %2 of 255.</source>
        <translation>Im Spiel läuft %1 über und wird zu %2 von 255.</translation>
    </message>
    <message>
        <source>The game uses 0, which is fully transparent.</source>
        <translation>Das Spiel nimmt 0, also völlig durchsichtig.</translation>
    </message>
    <message>
        <source>The game uses a range of 256.</source>
        <translation>Das Spiel nimmt eine Reichweite von 256.</translation>
    </message>
    <message>
        <source>The second factor stays as it was.</source>
        <translation>Der zweite Faktor bleibt, wie er war.</translation>
    </message>
    <message>
        <source>The game uses GL_ONE, which makes this stage opaque.</source>
        <translation>Das Spiel nimmt GL_ONE, was diese Stufe undurchsichtig macht.</translation>
    </message>
    <message>
        <source>The game cuts nothing out.</source>
        <translation>Das Spiel schneidet nichts aus.</translation>
    </message>
    <message>
        <source>Runs straight between -1 and 1.</source>
        <translation>Läuft geradlinig zwischen -1 und 1.</translation>
    </message>
    <message>
        <source>Jumps between 1 and -1.</source>
        <translation>Springt zwischen 1 und -1.</translation>
    </message>
    <message>
        <source>Wanders at random. In Quake 3 it works only in rgbGen, and ends the game anywhere else.</source>
        <translation>Wandert zufällig. In Quake 3 geht das nur in rgbGen und beendet überall sonst das Spiel.</translation>
    </message>
    <message>
        <source>Jumps between 0 and 1 at random.</source>
        <translation>Springt zufällig zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Keeps the colour as it is.</source>
        <translation>Lässt die Farbe, wie sie ist.</translation>
    </message>
    <message>
        <source>Drops the colour.</source>
        <translation>Verwirft die Farbe.</translation>
    </message>
    <message>
        <source>Multiplies by this stage&apos;s alpha.</source>
        <translation>Multipliziert mit dem Alpha dieser Stufe.</translation>
    </message>
    <message>
        <source>Multiplies by one minus this stage&apos;s alpha.</source>
        <translation>Multipliziert mit eins minus dem Alpha dieser Stufe.</translation>
    </message>
    <message>
        <source>Multiplies by the screen&apos;s alpha, which is usually 1.</source>
        <translation>Multipliziert mit dem Alpha des Bildschirms, das meist 1 ist.</translation>
    </message>
    <message>
        <source>Multiplies by one minus the screen&apos;s alpha, which usually gives 0.</source>
        <translation>Multipliziert mit eins minus dem Alpha des Bildschirms, was meist 0 ergibt.</translation>
    </message>
    <message>
        <source>Multiplies by this stage&apos;s colour.</source>
        <translation>Multipliziert mit der Farbe dieser Stufe.</translation>
    </message>
    <message>
        <source>Multiplies by the inverse of this stage&apos;s colour.</source>
        <translation>Multipliziert mit der invertierten Farbe dieser Stufe.</translation>
    </message>
    <message>
        <source>background factor</source>
        <translation>Hintergrundfaktor</translation>
    </message>
    <message>
        <source>Brightens what is behind, for glows and fire: GL_ONE GL_ONE.</source>
        <translation>Hellt den Hintergrund auf, für Leuchten und Feuer: GL_ONE GL_ONE.</translation>
    </message>
    <message>
        <source>Darkens what is behind, for lightmaps and stains: GL_DST_COLOR GL_ZERO.</source>
        <translation>Dunkelt den Hintergrund ab, für Lightmaps und Flecken: GL_DST_COLOR GL_ZERO.</translation>
    </message>
    <message>
        <source>Mixes by alpha, for glass and smoke: GL_SRC_ALPHA GL_ONE_MINUS_SRC_ALPHA.</source>
        <translation>Mischt nach Alpha, für Glas und Rauch: GL_SRC_ALPHA GL_ONE_MINUS_SRC_ALPHA.</translation>
    </message>
    <message>
        <source>Brightens by alpha: GL_SRC_ALPHA GL_ONE.</source>
        <translation>Hellt nach Alpha auf: GL_SRC_ALPHA GL_ONE.</translation>
    </message>
    <message>
        <source>Multiplies by the colour behind.</source>
        <translation>Multipliziert mit der Farbe dahinter.</translation>
    </message>
    <message>
        <source>Multiplies by the inverse of the colour behind.</source>
        <translation>Multipliziert mit der invertierten Farbe dahinter.</translation>
    </message>
    <message>
        <source>Multiplies by the smaller of this stage&apos;s alpha and one minus the screen&apos;s.</source>
        <translation>Multipliziert mit dem kleineren von Stufen-Alpha und eins minus Bildschirm-Alpha.</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Keeps pixels whose alpha is at least one half.</source>
        <translation>Behält Pixel, deren Alpha mindestens ein Halb ist.</translation>
    </message>
    <message>
        <source>Keeps pixels whose alpha is above zero.</source>
        <translation>Behält Pixel, deren Alpha über null liegt.</translation>
    </message>
    <message>
        <source>Keeps pixels whose alpha is below one half.</source>
        <translation>Behält Pixel, deren Alpha unter ein Halb liegt.</translation>
    </message>
    <message>
        <source>Keeps pixels whose alpha is at least three quarters.</source>
        <translation>Behält Pixel, deren Alpha mindestens drei Viertel ist.</translation>
    </message>
    <message>
        <source>Compares with the entity&apos;s alpha.</source>
        <translation>Vergleicht mit dem Alpha der Entity.</translation>
    </message>
    <message>
        <source>Draws only where an earlier stage wrote depth, which keeps the holes of a cut-out.</source>
        <translation>Zeichnet nur, wo eine frühere Stufe Tiefe geschrieben hat; so bleiben die Löcher eines Ausschnitts erhalten.</translation>
    </message>
    <message>
        <source>Draws at the same depth or nearer, which is the default.</source>
        <translation>Zeichnet in gleicher Tiefe oder näher; das ist die Vorgabe.</translation>
    </message>
    <message>
        <source>Full white: the image as it is.</source>
        <translation>Volles Weiß: das Bild, wie es ist.</translation>
    </message>
    <message>
        <source>White, dimmed to offset overbright.</source>
        <translation>Weiß, zum Ausgleich von Overbright abgedunkelt.</translation>
    </message>
    <message>
        <source>One fixed colour.</source>
        <translation>Eine feste Farbe.</translation>
    </message>
    <message>
        <source>A brightness that follows a wave.</source>
        <translation>Eine Helligkeit, die einer Welle folgt.</translation>
    </message>
    <message>
        <source>The vertex colours, dimmed to offset overbright. Brings in the vertex alpha too.</source>
        <translation>Die Vertexfarben, zum Ausgleich von Overbright abgedunkelt. Bringt auch das Vertex-Alpha mit.</translation>
    </message>
    <message>
        <source>The vertex colours as they are.</source>
        <translation>Die Vertexfarben, wie sie sind.</translation>
    </message>
    <message>
        <source>The inverse of the vertex colours.</source>
        <translation>Die invertierten Vertexfarben.</translation>
    </message>
    <message>
        <source>The light where a model stands. Black on a level&apos;s own surfaces.</source>
        <translation>Das Licht am Standort eines Modells. Schwarz auf den Oberflächen des Levels selbst.</translation>
    </message>
    <message>
        <source>The colour that the game gives the entity.</source>
        <translation>Die Farbe, die das Spiel der Entity gibt.</translation>
    </message>
    <message>
        <source>The inverse of the entity&apos;s colour.</source>
        <translation>Die invertierte Farbe der Entity.</translation>
    </message>
    <message>
        <source>A colour whose brightness follows a wave.</source>
        <translation>Eine Farbe, deren Helligkeit einer Welle folgt.</translation>
    </message>
    <message>
        <source>The light where a model stands, times the entity&apos;s colour.</source>
        <translation>Das Licht am Standort eines Modells, mal die Farbe der Entity.</translation>
    </message>
    <message>
        <source>The vertex colours, taken as light for normal and specular maps.</source>
        <translation>Die Vertexfarben, als Licht für Normal- und Specular-Maps.</translation>
    </message>
    <message>
        <source>Lighting from ambient, diffuse, specular and emissive colours, hardness and alpha.</source>
        <translation>Beleuchtung aus Umgebungs-, Streu-, Glanz- und Eigenfarbe, Härte und Alpha.</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>low</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>high</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>Opaque: the image&apos;s own alpha decides.</source>
        <translation>Undurchsichtig: Das Alpha des Bildes entscheidet.</translation>
    </message>
    <message>
        <source>One fixed alpha, from 0 to 1.</source>
        <translation>Ein festes Alpha, von 0 bis 1.</translation>
    </message>
    <message>
        <source>An alpha that follows a wave.</source>
        <translation>Ein Alpha, das einer Welle folgt.</translation>
    </message>
    <message>
        <source>The vertex alpha.</source>
        <translation>Das Vertex-Alpha.</translation>
    </message>
    <message>
        <source>One minus the vertex alpha.</source>
        <translation>Eins minus das Vertex-Alpha.</translation>
    </message>
    <message>
        <source>The alpha that the game gives the entity.</source>
        <translation>Das Alpha, das das Spiel der Entity gibt.</translation>
    </message>
    <message>
        <source>One minus the entity&apos;s alpha.</source>
        <translation>Eins minus das Alpha der Entity.</translation>
    </message>
    <message>
        <source>A highlight from a fixed light, which moves with the viewer.</source>
        <translation>Ein Glanzlicht von einer festen Lichtquelle, das mit dem Betrachter wandert.</translation>
    </message>
    <message>
        <source>A value that the game sets for each scene.</source>
        <translation>Ein Wert, den das Spiel für jede Szene festlegt.</translation>
    </message>
    <message>
        <source>One minus the value that the game sets for each scene.</source>
        <translation>Eins minus der Wert, den das Spiel für jede Szene festlegt.</translation>
    </message>
    <message>
        <source>Fades by how far the surface faces up, as flames on a burning model do.</source>
        <translation>Blendet danach aus, wie weit die Oberfläche nach oben zeigt, wie Flammen auf einem brennenden Modell.</translation>
    </message>
    <message>
        <source>A reflection that follows the viewer, for chrome and glass.</source>
        <translation>Eine Spiegelung, die dem Betrachter folgt, für Chrom und Glas.</translation>
    </message>
    <message>
        <source>s axis</source>
        <translation>s-Achse</translation>
    </message>
    <message>
        <source>t axis</source>
        <translation>t-Achse</translation>
    </message>
    <message>
        <source>Projects the image along two axes of the world.</source>
        <translation>Projiziert das Bild entlang zweier Achsen der Welt.</translation>
    </message>
    <message>
        <source>Uses the image as a ramp from shade to light.</source>
        <translation>Verwendet das Bild als Verlauf von Schatten zu Licht.</translation>
    </message>
    <message>
        <source>A reflection as seen from the direction in which fire rises.</source>
        <translation>Eine Spiegelung, aus der Richtung gesehen, in die Feuer steigt.</translation>
    </message>
    <message>
        <source>Turns an eye towards what the entity looks at.</source>
        <translation>Dreht ein Auge dorthin, wohin die Entity blickt.</translation>
    </message>
    <message>
        <source>Coordinates for a cube map.</source>
        <translation>Koordinaten für eine Cubemap.</translation>
    </message>
    <message>
        <source>s per second</source>
        <translation>s pro Sekunde</translation>
    </message>
    <message>
        <source>t per second</source>
        <translation>t pro Sekunde</translation>
    </message>
    <message>
        <source>degrees per second</source>
        <translation>Grad pro Sekunde</translation>
    </message>
    <message>
        <source>base (unused)</source>
        <translation>Basis (ungenutzt)</translation>
    </message>
    <message>
        <source>phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>s from s</source>
        <translation>s aus s</translation>
    </message>
    <message>
        <source>t from s</source>
        <translation>t aus s</translation>
    </message>
    <message>
        <source>s from t</source>
        <translation>s aus t</translation>
    </message>
    <message>
        <source>t from t</source>
        <translation>t aus t</translation>
    </message>
    <message>
        <source>s offset</source>
        <translation>s-Versatz</translation>
    </message>
    <message>
        <source>t offset</source>
        <translation>t-Versatz</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>first cell</source>
        <translation>erste Zelle</translation>
    </message>
    <message>
        <source>frames per second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Slides the image, in image widths and heights per second.</source>
        <translation>Verschiebt das Bild, in Bildbreiten und -höhen pro Sekunde.</translation>
    </message>
    <message>
        <source>Repeats the image that many times.</source>
        <translation>Wiederholt das Bild so oft.</translation>
    </message>
    <message>
        <source>Turns the image about its centre, clockwise.</source>
        <translation>Dreht das Bild im Uhrzeigersinn um seine Mitte.</translation>
    </message>
    <message>
        <source>Makes the image swirl like a liquid.</source>
        <translation>Lässt das Bild wie eine Flüssigkeit wirbeln.</translation>
    </message>
    <message>
        <source>Applies a fixed matrix and offset.</source>
        <translation>Wendet eine feste Matrix und einen Versatz an.</translation>
    </message>
    <message>
        <source>Slides the image at a speed that the entity supplies.</source>
        <translation>Verschiebt das Bild mit einer Geschwindigkeit, die die Entity liefert.</translation>
    </message>
    <message>
        <source>Shifts the image by a fixed amount.</source>
        <translation>Verschiebt das Bild um einen festen Betrag.</translation>
    </message>
    <message>
        <source>Exchanges s and t.</source>
        <translation>Vertauscht s und t.</translation>
    </message>
    <message>
        <source>Turns the image by a quarter.</source>
        <translation>Dreht das Bild um eine Vierteldrehung.</translation>
    </message>
    <message>
        <source>Plays the cells of a sheet, row by row. In mode 1 the entity&apos;s alpha picks the cell.</source>
        <translation>Spielt die Zellen eines Atlas zeilenweise ab. In Modus 1 wählt das Alpha der Entity die Zelle.</translation>
    </message>
    <message>
        <source>Steps through the cells of a sheet: columns, rows and delay.</source>
        <translation>Geht die Zellen eines Atlas durch: Spalten, Zeilen und Verzögerung.</translation>
    </message>
    <message>
        <source>The stage&apos;s image, which repeats. $lightmap is the surface&apos;s baked light.</source>
        <translation>Das Bild der Stufe, das sich wiederholt. $lightmap ist das vorberechnete Licht der Oberfläche.</translation>
    </message>
    <message>
        <source>The stage&apos;s image, which does not repeat: its edge is stretched instead.</source>
        <translation>Das Bild der Stufe, das sich nicht wiederholt: Stattdessen wird sein Rand gestreckt.</translation>
    </message>
    <message>
        <source>Plays images in a loop. Quake 3 takes up to eight.</source>
        <translation>Spielt Bilder in Schleife ab. Quake 3 nimmt bis zu acht.</translation>
    </message>
    <message>
        <source>Plays a RoQ video in a loop, without sound.</source>
        <translation>Spielt ein RoQ-Video in Schleife ab, ohne Ton.</translation>
    </message>
    <message>
        <source>Mixes the stage with what is behind it: the stage times one factor, plus the background times another.</source>
        <translation>Mischt die Stufe mit dem Hintergrund: die Stufe mal einem Faktor plus der Hintergrund mal einem anderen.</translation>
    </message>
    <message>
        <source>Cuts out the pixels whose alpha fails a test, for grates and leaves.</source>
        <translation>Schneidet die Pixel aus, deren Alpha einen Test nicht besteht, für Gitter und Laub.</translation>
    </message>
    <message>
        <source>Chooses how a pixel&apos;s depth is compared with what is already drawn.</source>
        <translation>Wählt, wie die Tiefe eines Pixels mit dem schon Gezeichneten verglichen wird.</translation>
    </message>
    <message>
        <source>Writes depth even though the stage blends.</source>
        <translation>Schreibt Tiefe, obwohl die Stufe mischt.</translation>
    </message>
    <message>
        <source>Lets players switch this stage off with the detail textures.</source>
        <translation>Erlaubt Spielern, diese Stufe mit den Detailtexturen abzuschalten.</translation>
    </message>
    <message>
        <source>The colour that the image is multiplied by.</source>
        <translation>Die Farbe, mit der das Bild multipliziert wird.</translation>
    </message>
    <message>
        <source>The value that the image&apos;s alpha is multiplied by.</source>
        <translation>Der Wert, mit dem das Alpha des Bildes multipliziert wird.</translation>
    </message>
    <message>
        <source>Where the texture coordinates come from.</source>
        <translation>Woher die Texturkoordinaten kommen.</translation>
    </message>
    <message>
        <source>Moves or reshapes the image. Up to four apply, in order.</source>
        <translation>Bewegt oder verformt das Bild. Bis zu vier wirken, der Reihe nach.</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>intensity</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>azimuth</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>elevation</source>
        <translation>Höhenwinkel</translation>
    </message>
    <message>
        <source>softness and samples</source>
        <translation>Weichheit und Abtastungen</translation>
    </message>
    <message>
        <source>The light that the map compiler baked for this surface.</source>
        <translation>Das Licht, das der Map-Compiler für diese Oberfläche vorberechnet hat.</translation>
    </message>
    <message>
        <source>Plain white, for a stage that is only a colour.</source>
        <translation>Reines Weiß, für eine Stufe, die nur eine Farbe ist.</translation>
    </message>
    <message>
        <source>The level&apos;s map of light directions.</source>
        <translation>Die Karte der Lichtrichtungen des Levels.</translation>
    </message>
    <message>
        <source>Plain black.</source>
        <translation>Reines Schwarz.</translation>
    </message>
    <message>
        <source>This tcMod and those after it do nothing, or borrow one from another material.</source>
        <translation>Dieser tcMod und die folgenden bewirken nichts oder borgen einen von einem anderen Material.</translation>
    </message>
    <message>
        <source>&apos;tcMod turb&apos; takes no wave shape.</source>
        <translation>„tcMod turb“ nimmt keine Wellenform.</translation>
    </message>
    <message>
        <source>The game reads &apos;%1&apos; as the first number, which shifts the others by one place.</source>
        <translation>Das Spiel liest „%1“ als erste Zahl, wodurch die anderen um eine Stelle verrutschen.</translation>
    </message>
    <message>
        <source>A stage can have only %1 tcMods.</source>
        <translation>Eine Stufe kann nur %1 tcMods haben.</translation>
    </message>
    <message>
        <source>No level that uses this material loads.</source>
        <translation>Kein Level, das dieses Material verwendet, lässt sich laden.</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>own radius</source>
        <translation>eigener Radius</translation>
    </message>
    <message>
        <source>cast radius</source>
        <translation>Abstrahlradius</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The picture that the level editor shows. It also fixes the size of the texture on a face.</source>
        <translation>Das Bild, das der Level-Editor zeigt. Es bestimmt auch die Größe der Textur auf einer Fläche.</translation>
    </message>
    <message>
        <source>Makes the surface translucent in the level editor.</source>
        <translation>Macht die Oberfläche im Level-Editor durchscheinend.</translation>
    </message>
    <message>
        <source>Makes the surface a cut-out in the level editor.</source>
        <translation>Macht die Oberfläche im Level-Editor zum Ausschnitt.</translation>
    </message>
    <message>
        <source>Subtracting brushes does not cut this one.</source>
        <translation>Das Subtrahieren von Brushes schneidet diesen nicht.</translation>
    </message>
    <message>
        <source>A line for the level editor. The game skips it.</source>
        <translation>Eine Zeile für den Level-Editor. Das Spiel überspringt sie.</translation>
    </message>
    <message>
        <source>Cuts faces into pieces of that size, so that a deform has vertices to move.</source>
        <translation>Zerteilt Flächen in Stücke dieser Größe, damit eine Verformung Vertices zum Bewegen hat.</translation>
    </message>
    <message>
        <source>Adds the default flare. The number is needed, but unused.</source>
        <translation>Fügt den Standard-Lichtreflex hinzu. Die Zahl ist nötig, wird aber nicht verwendet.</translation>
    </message>
    <message>
        <source>As q3map_sun, with two more numbers for soft shadows.</source>
        <translation>Wie q3map_sun, mit zwei weiteren Zahlen für weiche Schatten.</translation>
    </message>
    <message>
        <source>The surface gives off light of that power.</source>
        <translation>Die Oberfläche strahlt Licht dieser Leistung ab.</translation>
    </message>
    <message>
        <source>The image whose colours the emitted and bounced light takes.</source>
        <translation>Das Bild, dessen Farben das abgestrahlte und zurückgeworfene Licht annimmt.</translation>
    </message>
    <message>
        <source>The colour of the emitted light.</source>
        <translation>Die Farbe des abgestrahlten Lichts.</translation>
    </message>
    <message>
        <source>The largest piece into which a light-giving surface is cut.</source>
        <translation>Das größte Stück, in das eine leuchtende Oberfläche zerteilt wird.</translation>
    </message>
    <message>
        <source>The flicker style of the emitted light.</source>
        <translation>Der Flackerstil des abgestrahlten Lichts.</translation>
    </message>
    <message>
        <source>Light thrown back onto the surface that gives it.</source>
        <translation>Licht, das auf die leuchtende Oberfläche zurückfällt.</translation>
    </message>
    <message>
        <source>Scales the light that the surface reflects.</source>
        <translation>Skaliert das Licht, das die Oberfläche zurückwirft.</translation>
    </message>
    <message>
        <source>Even light from the whole sky.</source>
        <translation>Gleichmäßiges Licht vom ganzen Himmel.</translation>
    </message>
    <message>
        <source>Exempts the surface from dirt mapping.</source>
        <translation>Nimmt die Oberfläche vom Dirt-Mapping aus.</translation>
    </message>
    <message>
        <source>Exempts the surface from fast lighting.</source>
        <translation>Nimmt die Oberfläche von der schnellen Beleuchtung aus.</translation>
    </message>
    <message>
        <source>Adds a flare with that material.</source>
        <translation>Fügt einen Lichtreflex mit diesem Material hinzu.</translation>
    </message>
    <message>
        <source>Bumps to bake into the lightmap.</source>
        <translation>Unebenheiten, die in die Lightmap eingerechnet werden.</translation>
    </message>
    <message>
        <source>Smooths the lighting across edges up to that angle.</source>
        <translation>Glättet die Beleuchtung über Kanten bis zu diesem Winkel.</translation>
    </message>
    <message>
        <source>The size of one lightmap texel in the world.</source>
        <translation>Die Größe eines Lightmap-Texels in der Welt.</translation>
    </message>
    <message>
        <source>How far from the surface its light is sampled.</source>
        <translation>Wie weit von der Oberfläche ihr Licht gemessen wird.</translation>
    </message>
    <message>
        <source>Blurs the surface&apos;s own lightmap, and the light that it casts.</source>
        <translation>Zeichnet die Lightmap der Oberfläche und ihr abgestrahltes Licht weich.</translation>
    </message>
    <message>
        <source>The axis along which the lightmap is projected.</source>
        <translation>Die Achse, entlang der die Lightmap projiziert wird.</translation>
    </message>
    <message>
        <source>Gives the surface an external lightmap of that size.</source>
        <translation>Gibt der Oberfläche eine externe Lightmap dieser Größe.</translation>
    </message>
    <message>
        <source>Scales the lightmap.</source>
        <translation>Skaliert die Lightmap.</translation>
    </message>
    <message>
        <source>Lets surfaces that are not flat share a lightmap.</source>
        <translation>Erlaubt nicht ebenen Oberflächen, sich eine Lightmap zu teilen.</translation>
    </message>
    <message>
        <source>Fills dark lightmap texels from their neighbours.</source>
        <translation>Füllt dunkle Lightmap-Texel aus ihren Nachbarn.</translation>
    </message>
    <message>
        <source>Marks where the stages for light styles go. The second form is for cut-outs.</source>
        <translation>Markiert, wohin die Stufen für Lichtstile kommen. Die zweite Form ist für Ausschnitte.</translation>
    </message>
    <message>
        <source>Scales the vertex lighting.</source>
        <translation>Skaliert die Vertex-Beleuchtung.</translation>
    </message>
    <message>
        <source>Lighting leaves the vertex colours alone.</source>
        <translation>Die Beleuchtung lässt die Vertexfarben unverändert.</translation>
    </message>
    <message>
        <source>The surface is lit at its vertices only.</source>
        <translation>Die Oberfläche wird nur an ihren Vertices beleuchtet.</translation>
    </message>
    <message>
        <source>Obsolete; today&apos;s map compilers ignore it.</source>
        <translation>Veraltet; heutige Map-Compiler ignorieren es.</translation>
    </message>
    <message>
        <source>The material of the reverse side.</source>
        <translation>Das Material der Rückseite.</translation>
    </message>
    <message>
        <source>Adds a copy of the surface with that material.</source>
        <translation>Fügt eine Kopie der Oberfläche mit diesem Material hinzu.</translation>
    </message>
    <message>
        <source>Writes that material&apos;s name into the level instead.</source>
        <translation>Schreibt stattdessen den Namen dieses Materials ins Level.</translation>
    </message>
    <message>
        <source>Replaces this material when a map is loaded.</source>
        <translation>Ersetzt dieses Material beim Laden einer Map.</translation>
    </message>
    <message>
        <source>Moves the surface along its normals.</source>
        <translation>Verschiebt die Oberfläche entlang ihrer Normalen.</translation>
    </message>
    <message>
        <source>Flips the surface.</source>
        <translation>Dreht die Oberfläche um.</translation>
    </message>
    <message>
        <source>Makes a model&apos;s triangles solid.</source>
        <translation>Macht die Dreiecke eines Modells fest.</translation>
    </message>
    <message>
        <source>Treats a model&apos;s triangles as faces, so that they can have lightmaps.</source>
        <translation>Behandelt die Dreiecke eines Modells als Flächen, damit sie Lightmaps haben können.</translation>
    </message>
    <message>
        <source>Merges triangles that are not in one plane.</source>
        <translation>Verbindet Dreiecke, die nicht in einer Ebene liegen.</translation>
    </message>
    <message>
        <source>The level&apos;s tree does not cut the surface.</source>
        <translation>Der Level-Baum zerschneidet die Oberfläche nicht.</translation>
    </message>
    <message>
        <source>Skips the repair of T-junctions.</source>
        <translation>Überspringt die Reparatur von T-Kreuzungen.</translation>
    </message>
    <message>
        <source>Keeps the surface out of fog volumes.</source>
        <translation>Hält die Oberfläche aus Nebelvolumen heraus.</translation>
    </message>
    <message>
        <source>Terrain whose textures are blended from an index image.</source>
        <translation>Gelände, dessen Texturen nach einem Indexbild gemischt werden.</translation>
    </message>
    <message>
        <source>Texture coordinates are not recentred for each face.</source>
        <translation>Texturkoordinaten werden nicht für jede Fläche neu zentriert.</translation>
    </message>
    <message>
        <source>A line for the map compiler. The game skips it.</source>
        <translation>Eine Zeile für den Map-Compiler. Das Spiel überspringt sie.</translation>
    </message>
    <message>
        <source>A material can have only %1 stages.</source>
        <translation>Ein Material kann nur %1 Stufen haben.</translation>
    </message>
    <message>
        <source>This condition has no &apos;endif&apos;.</source>
        <translation>Diese Bedingung hat kein „endif“.</translation>
    </message>
    <message>
        <source>Join the two lines</source>
        <translation>Die beiden Zeilen verbinden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is complete, so the game takes &apos;%2&apos; for a keyword.</source>
        <translation>„%1“ ist vollständig, daher hält das Spiel „%2“ für ein Schlüsselwort.</translation>
    </message>
    <message>
        <source>Move the brace to a line of its own</source>
        <translation>Klammer in eine eigene Zeile setzen</translation>
    </message>
    <message>
        <source>The game does not find the &apos;}&apos; that closes &apos;%1&apos;.</source>
        <translation>Das Spiel findet die „}“ nicht, die „%1“ schließt.</translation>
    </message>
    <message>
        <source>The game expects a keyword here, and finds &apos;%1&apos;.</source>
        <translation>Das Spiel erwartet hier ein Schlüsselwort und findet „%1“.</translation>
    </message>
    <message>
        <source>This word stands for a pair of blend factors.</source>
        <translation>Dieses Wort steht für ein Paar von Mischfaktoren.</translation>
    </message>
    <message>
        <source>A factor the engine does not accept here becomes GL_ONE.</source>
        <translation>Ein Faktor, den die Engine hier nicht annimmt, wird zu GL_ONE.</translation>
    </message>
    <message>
        <source>Half a blend function stops the game when the surface is drawn.</source>
        <translation>Eine halbe Mischfunktion beendet das Spiel, wenn die Oberfläche gezeichnet wird.</translation>
    </message>
    <message>
        <source>Blended stages do not write depth unless they say depthWrite.</source>
        <translation>Gemischte Stufen schreiben keine Tiefe, außer mit depthWrite.</translation>
    </message>
    <message>
        <source>An unknown alpha test switches the test off.</source>
        <translation>Ein unbekannter Alphatest schaltet den Test aus.</translation>
    </message>
    <message>
        <source>rgbGen vertex also brings in the vertex alpha.</source>
        <translation>rgbGen vertex bringt auch das Vertex-Alpha mit.</translation>
    </message>
    <message>
        <source>Constant colours are rounded down to 8 bits.</source>
        <translation>Konstante Farben werden auf 8 Bit abgerundet.</translation>
    </message>
    <message>
        <source>Constant alpha is rounded down to 8 bits.</source>
        <translation>Konstantes Alpha wird auf 8 Bit abgerundet.</translation>
    </message>
    <message>
        <source>Values outside 0 to 1 wrap around; they are not clamped.</source>
        <translation>Werte außerhalb von 0 bis 1 laufen über; sie werden nicht begrenzt.</translation>
    </message>
    <message>
        <source>With no number the stage is fully transparent.</source>
        <translation>Ohne Zahl ist die Stufe völlig durchsichtig.</translation>
    </message>
    <message>
        <source>The portal fades over 256 units unless told otherwise.</source>
        <translation>Ohne andere Angabe blendet das Portal über 256 Einheiten aus.</translation>
    </message>
    <message>
        <source>All stages, and the portal&apos;s view distance, share one range.</source>
        <translation>Alle Stufen und die Sichtweite des Portals teilen sich eine Reichweite.</translation>
    </message>
    <message>
        <source>Only the leading part that looks like a number is read.</source>
        <translation>Nur der Anfang, der wie eine Zahl aussieht, wird gelesen.</translation>
    </message>
    <message>
        <source>Reading stopped early; the remaining components are zero.</source>
        <translation>Das Lesen endete vorzeitig; die übrigen Komponenten sind null.</translation>
    </message>
    <message>
        <source>An unknown wave shape becomes a sine.</source>
        <translation>Eine unbekannte Wellenform wird zum Sinus.</translation>
    </message>
    <message>
        <source>Missing wave numbers are zero.</source>
        <translation>Fehlende Zahlen einer Welle sind null.</translation>
    </message>
    <message>
        <source>The first number is the wavelength in world units.</source>
        <translation>Die erste Zahl ist die Wellenlänge in Welteinheiten.</translation>
    </message>
    <message>
        <source>A wavelength of 0 is treated as 0.01.</source>
        <translation>Eine Wellenlänge von 0 gilt als 0.01.</translation>
    </message>
    <message>
        <source>Any other text deform shows text line 0.</source>
        <translation>Jede andere Textverformung zeigt Textzeile 0.</translation>
    </message>
    <message>
        <source>This deform does nothing but still counts towards the limit of three.</source>
        <translation>Diese Verformung bewirkt nichts, zählt aber zur Höchstzahl von drei.</translation>
    </message>
    <message>
        <source>Only three deforms are kept.</source>
        <translation>Nur drei Verformungen werden behalten.</translation>
    </message>
    <message>
        <source>A broken tcMod disables those after it, or borrows one from another material.</source>
        <translation>Ein fehlerhafter tcMod schaltet die folgenden ab oder borgt einen von einem anderen Material.</translation>
    </message>
    <message>
        <source>The rest of a tcMod line is ignored.</source>
        <translation>Der Rest einer tcMod-Zeile wird ignoriert.</translation>
    </message>
    <message>
        <source>Only eight frames are used.</source>
        <translation>Nur acht Frames werden verwendet.</translation>
    </message>
    <message>
        <source>A second animMap extends the first.</source>
        <translation>Ein zweites animMap verlängert das erste.</translation>
    </message>
    <message>
        <source>Only the first frame is replaced.</source>
        <translation>Nur der erste Frame wird ersetzt.</translation>
    </message>
    <message>
        <source>The stage keeps lightmap coordinates although its image changed.</source>
        <translation>Die Stufe behält Lightmap-Koordinaten, obwohl ihr Bild gewechselt hat.</translation>
    </message>
    <message>
        <source>A video overrides every other image in its stage.</source>
        <translation>Ein Video verdrängt jedes andere Bild seiner Stufe.</translation>
    </message>
    <message>
        <source>There is no lightmap here, so plain white is used.</source>
        <translation>Hier gibt es keine Lightmap, daher wird reines Weiß verwendet.</translation>
    </message>
    <message>
        <source>Only clampMap stops an image from tiling.</source>
        <translation>Nur clampMap verhindert, dass ein Bild gekachelt wird.</translation>
    </message>
    <message>
        <source>Images are mipmapped and follow the texture-quality setting.</source>
        <translation>Bilder erhalten Mipmaps und folgen der Texturqualität.</translation>
    </message>
    <message>
        <source>noMipMaps also keeps the image at full size.</source>
        <translation>noMipMaps hält das Bild auch in voller Größe.</translation>
    </message>
    <message>
        <source>These keywords only affect images named after them.</source>
        <translation>Diese Schlüsselwörter wirken nur auf danach genannte Bilder.</translation>
    </message>
    <message>
        <source>Another file type with the same name is used.</source>
        <translation>Ein anderer Dateityp mit demselben Namen wird verwendet.</translation>
    </message>
    <message>
        <source>The first material to load an image decides how it wraps and filters.</source>
        <translation>Das erste Material, das ein Bild lädt, bestimmt dessen Kachelung und Filterung.</translation>
    </message>
    <message>
        <source>Clouds default to a height of 512.</source>
        <translation>Wolken haben als Vorgabe die Höhe 512.</translation>
    </message>
    <message>
        <source>Cloud height is shared by every sky in the level.</source>
        <translation>Die Wolkenhöhe gilt für alle Himmel des Levels gemeinsam.</translation>
    </message>
    <message>
        <source>One name stands for six images, which ignore noPicMip.</source>
        <translation>Ein Name steht für sechs Bilder, die noPicMip ignorieren.</translation>
    </message>
    <message>
        <source>A missing sky face is replaced without a warning.</source>
        <translation>Eine fehlende Himmelsseite wird ohne Warnung ersetzt.</translation>
    </message>
    <message>
        <source>skyParms only counts with all three arguments.</source>
        <translation>skyParms zählt nur mit allen drei Argumenten.</translation>
    </message>
    <message>
        <source>Sets the sun for the whole level, not for this material.</source>
        <translation>Legt die Sonne für das ganze Level fest, nicht für dieses Material.</translation>
    </message>
    <message>
        <source>portal is another way to write sort portal.</source>
        <translation>portal ist eine andere Schreibweise für sort portal.</translation>
    </message>
    <message>
        <source>This sort reads as 0, so the engine picks one itself.</source>
        <translation>Dieser Sortierwert wird als 0 gelesen, daher wählt die Engine selbst einen.</translation>
    </message>
    <message>
        <source>A later line replaces this one.</source>
        <translation>Eine spätere Zeile ersetzt diese.</translation>
    </message>
    <message>
        <source>This text is consumed by the directive before it.</source>
        <translation>Dieser Text wird von der Anweisung davor verbraucht.</translation>
    </message>
    <message>
        <source>Without blendFunc a stage replaces what is behind it.</source>
        <translation>Ohne blendFunc ersetzt eine Stufe, was hinter ihr liegt.</translation>
    </message>
    <message>
        <source>Opaque stages write depth.</source>
        <translation>Undurchsichtige Stufen schreiben Tiefe.</translation>
    </message>
    <message>
        <source>Pixels at the same depth or nearer are drawn.</source>
        <translation>Pixel in gleicher Tiefe oder näher werden gezeichnet.</translation>
    </message>
    <message>
        <source>No pixels are cut out.</source>
        <translation>Es werden keine Pixel ausgeschnitten.</translation>
    </message>
    <message>
        <source>Opaque, additive and alpha-blended stages are dimmed to offset overbright.</source>
        <translation>Undurchsichtige, additive und alphagemischte Stufen werden zum Ausgleich von Overbright abgedunkelt.</translation>
    </message>
    <message>
        <source>Filtering stages default to full white.</source>
        <translation>Filternde Stufen haben als Vorgabe volles Weiß.</translation>
    </message>
    <message>
        <source>GL_ONE GL_ZERO is the same as no blending.</source>
        <translation>GL_ONE GL_ZERO ist dasselbe wie kein Mischen.</translation>
    </message>
    <message>
        <source>Alpha comes from the image alone.</source>
        <translation>Das Alpha kommt allein aus dem Bild.</translation>
    </message>
    <message>
        <source>Alpha is already opaque, so it is not computed.</source>
        <translation>Das Alpha ist schon undurchsichtig und wird daher nicht berechnet.</translation>
    </message>
    <message>
        <source>Engine bug: without overbright the vertex alpha is used anyway.</source>
        <translation>Engine-Fehler: Ohne Overbright wird trotzdem das Vertex-Alpha verwendet.</translation>
    </message>
    <message>
        <source>Only the front of a surface is drawn.</source>
        <translation>Nur die Vorderseite einer Oberfläche wird gezeichnet.</translation>
    </message>
    <message>
        <source>A camera portal needs alphaGen portal to set its range.</source>
        <translation>Ein Kameraportal braucht alphaGen portal für seine Reichweite.</translation>
    </message>
    <message>
        <source>Fog becomes opaque after at least one unit.</source>
        <translation>Nebel wird frühestens nach einer Einheit undurchsichtig.</translation>
    </message>
    <message>
        <source>No script: the image is multiplied by the lightmap.</source>
        <translation>Kein Skript: Das Bild wird mit der Lightmap multipliziert.</translation>
    </message>
    <message>
        <source>No script: the image is lit by vertex colours.</source>
        <translation>Kein Skript: Das Bild wird mit Vertexfarben beleuchtet.</translation>
    </message>
    <message>
        <source>No script: the image is lit like a model.</source>
        <translation>Kein Skript: Das Bild wird wie ein Modell beleuchtet.</translation>
    </message>
    <message>
        <source>No script: the image is alpha-blended and tinted, without a depth test.</source>
        <translation>Kein Skript: Das Bild wird nach Alpha gemischt und getönt, ohne Tiefentest.</translation>
    </message>
    <message>
        <source>Menu pictures are kept sharp and do not tile.</source>
        <translation>Menübilder bleiben scharf und werden nicht gekachelt.</translation>
    </message>
    <message>
        <source>No script: the image is shown at full brightness.</source>
        <translation>Kein Skript: Das Bild wird in voller Helligkeit gezeigt.</translation>
    </message>
    <message>
        <source>The lightmap does not exist, so vertex lighting is assumed.</source>
        <translation>Die Lightmap existiert nicht, daher wird Vertex-Beleuchtung angenommen.</translation>
    </message>
    <message>
        <source>The extension is ignored when looking for a script.</source>
        <translation>Bei der Suche nach einem Skript wird die Endung ignoriert.</translation>
    </message>
    <message>
        <source>Another definition of this name is used instead.</source>
        <translation>Stattdessen wird eine andere Definition dieses Namens verwendet.</translation>
    </message>
    <message>
        <source>A material with nothing to draw counts as missing.</source>
        <translation>Ein Material, das nichts zu zeichnen hat, gilt als fehlend.</translation>
    </message>
    <message>
        <source>The engine shows its dark grid instead.</source>
        <translation>Die Engine zeigt stattdessen ihr dunkles Gitter.</translation>
    </message>
    <message>
        <source>Skins draw whatever was read before the error.</source>
        <translation>Skins zeichnen, was vor dem Fehler gelesen wurde.</translation>
    </message>
    <message>
        <source>A stage with no image hides itself and every stage after it.</source>
        <translation>Eine Stufe ohne Bild verbirgt sich und alle folgenden Stufen.</translation>
    </message>
    <message>
        <source>Detail stages vanish when detail textures are off.</source>
        <translation>Detailstufen verschwinden, wenn Detailtexturen aus sind.</translation>
    </message>
    <message>
        <source>Lightmap stages use lightmap coordinates.</source>
        <translation>Lightmap-Stufen verwenden Lightmap-Koordinaten.</translation>
    </message>
    <message>
        <source>The surface&apos;s own texture coordinates are used.</source>
        <translation>Die eigenen Texturkoordinaten der Oberfläche werden verwendet.</translation>
    </message>
    <message>
        <source>In fog this stage fades to black.</source>
        <translation>Im Nebel wird diese Stufe schwarz.</translation>
    </message>
    <message>
        <source>In fog this stage fades to transparent.</source>
        <translation>Im Nebel wird diese Stufe durchsichtig.</translation>
    </message>
    <message>
        <source>In fog this stage&apos;s colour and alpha both fade.</source>
        <translation>Im Nebel verblassen Farbe und Alpha dieser Stufe.</translation>
    </message>
    <message>
        <source>This stage is not faded by fog.</source>
        <translation>Diese Stufe verblasst im Nebel nicht.</translation>
    </message>
    <message>
        <source>Skies always sort as sky.</source>
        <translation>Himmel werden immer als Himmel sortiert.</translation>
    </message>
    <message>
        <source>A material without stages sorts as fog.</source>
        <translation>Ein Material ohne Stufen wird als Nebel sortiert.</translation>
    </message>
    <message>
        <source>polygonOffset makes it a decal, drawn after opaque surfaces.</source>
        <translation>polygonOffset macht es zum Decal, das nach undurchsichtigen Oberflächen gezeichnet wird.</translation>
    </message>
    <message>
        <source>Blended but depth-writing: drawn after decals, like a grate.</source>
        <translation>Gemischt, schreibt aber Tiefe: wird nach Decals gezeichnet, wie ein Gitter.</translation>
    </message>
    <message>
        <source>The first stage is blended, so it is drawn with transparent surfaces.</source>
        <translation>Die erste Stufe mischt, daher wird es mit den transparenten Oberflächen gezeichnet.</translation>
    </message>
    <message>
        <source>The first stage is not blended, so the material is opaque.</source>
        <translation>Die erste Stufe mischt nicht, daher ist das Material undurchsichtig.</translation>
    </message>
    <message>
        <source>Vertex lighting reduces the material to one stage.</source>
        <translation>Vertex-Beleuchtung reduziert das Material auf eine Stufe.</translation>
    </message>
    <message>
        <source>The first two stages are drawn in one pass.</source>
        <translation>Die ersten beiden Stufen werden in einem Durchgang gezeichnet.</translation>
    </message>
    <message>
        <source>There is no lightmap stage, so the map&apos;s lighting is ignored.</source>
        <translation>Es gibt keine Lightmap-Stufe, daher wird die Beleuchtung der Map ignoriert.</translation>
    </message>
    <message>
        <source>Fog is painted over the pixels this material wrote depth to.</source>
        <translation>Nebel wird über die Pixel gemalt, deren Tiefe dieses Material geschrieben hat.</translation>
    </message>
    <message>
        <source>This is the visible face of a fog volume.</source>
        <translation>Dies ist die sichtbare Seite eines Nebelvolumens.</translation>
    </message>
    <message>
        <source>Fog is not painted over materials sorted after opaque.</source>
        <translation>Über Materialien, die nach den undurchsichtigen sortiert sind, wird kein Nebel gemalt.</translation>
    </message>
    <message>
        <source>Dynamic lights only brighten opaque surfaces.</source>
        <translation>Dynamische Lichter erhellen nur undurchsichtige Oberflächen.</translation>
    </message>
    <message>
        <source>Anything sorted at 1 or below is tried as a portal.</source>
        <translation>Alles mit Sortierwert 1 oder darunter wird als Portal versucht.</translation>
    </message>
    <message>
        <source>The engine handles depth and fog for flares itself.</source>
        <translation>Tiefe und Nebel von Lichtreflexen behandelt die Engine selbst.</translation>
    </message>
    <message>
        <source>Change it to &apos;%1&apos;</source>
        <translation>In „%1“ ändern</translation>
    </message>
    <message>
        <source>Move it out of the stage</source>
        <translation>Aus der Stufe herausnehmen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to the whole material, not inside a stage.</source>
        <translation>„%1“ gehört zum ganzen Material, nicht in eine Stufe.</translation>
    </message>
    <message>
        <source>Move it into the nearest stage</source>
        <translation>In die nächstgelegene Stufe verschieben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs inside a stage.</source>
        <translation>„%1“ gehört in eine Stufe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a keyword.</source>
        <translation>„%1“ ist kein Schlüsselwort.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a keyword only in %2.</source>
        <translation>„%1“ ist nur in %2 ein Schlüsselwort.</translation>
    </message>
    <message>
        <source>Is a space missing after &apos;%1&apos;?</source>
        <translation>Fehlt nach „%1“ ein Leerzeichen?</translation>
    </message>
    <message>
        <source>There is no usable OpenGL: the driver gave no context.</source>
        <translation>Es gibt kein nutzbares OpenGL: Der Treiber lieferte keinen Kontext.</translation>
    </message>
    <message>
        <source>%1 is needed, but the driver&apos;s context is version %2.</source>
        <translation>%1 wird benötigt, aber der Kontext des Treibers hat Version %2.</translation>
    </message>
    <message>
        <source>The driver cannot compile shaders for %1: %2</source>
        <translation>Der Treiber kann keine Shader für %1 kompilieren: %2</translation>
    </message>
    <message>
        <source>There is no usable OpenGL: EGL finds no driver. On Debian, Mesa&apos;s is in the packages libegl-mesa0 and libgl1-mesa-dri.</source>
        <translation>Es gibt kein nutzbares OpenGL: EGL findet keinen Treiber. Unter Debian steckt der von Mesa in den Paketen libegl-mesa0 und libgl1-mesa-dri.</translation>
    </message>
    <message>
        <source>There is no usable OpenGL: the driver gives no %1 %2.%3 context of %4 by %5 pixels.</source>
        <translation>Es gibt kein nutzbares OpenGL: Der Treiber liefert keinen Kontext für %1 %2.%3 mit %4 mal %5 Pixeln.</translation>
    </message>
    <message>
        <source>%1 would stop the game with an error.</source>
        <translation>%1 würde das Spiel mit einem Fehler beenden.</translation>
    </message>
    <message>
        <source>A stronger source has a file of the same name, so the game never reads this one.</source>
        <translation>Eine vorrangige Quelle hat eine Datei gleichen Namens, daher liest das Spiel diese nie.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written, but the game does not use it.</source>
        <translation>„%1“ wird geschrieben, aber das Spiel verwendet es nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden, and not written.</source>
        <translation>„%1“ ist verdeckt und wird nicht geschrieben.</translation>
    </message>
    <message>
        <source>The game compiles &apos;%1&apos; differently without overbright or detail textures. The result for the default settings is written.</source>
        <translation>Ohne Overbright oder Detailtexturen kompiliert das Spiel „%1“ anders. Geschrieben wird das Ergebnis für die Standardeinstellungen.</translation>
    </message>
    <message>
        <source>The game gives all skies of a level the cloud height of the last one. The sky&apos;s own height is written.</source>
        <translation>Das Spiel gibt allen Himmeln eines Levels die Wolkenhöhe des letzten. Geschrieben wird die eigene Höhe des Himmels.</translation>
    </message>
    <message>
        <source>Each material&apos;s own settings are written.</source>
        <translation>Geschrieben werden die eigenen Einstellungen jedes Materials.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not written: the explicit format cannot hold the value of &apos;%2&apos;.</source>
        <translation>„%1“ wird nicht geschrieben: Das explizite Format kann den Wert von „%2“ nicht aufnehmen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs no script: the game makes exactly this of its image.</source>
        <translation>„%1“ braucht kein Skript: Das Spiel macht genau dies aus seinem Bild.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not written: a script for %2 cannot say this value of &apos;%3&apos;.</source>
        <translation>„%1“ wird nicht geschrieben: Ein Skript für %2 kann diesen Wert von „%3“ nicht ausdrücken.</translation>
    </message>
    <message>
        <source>%1 uses &apos;%2&apos;, which has neither a script nor an image.</source>
        <translation>%1 verwendet „%2“, das weder Skript noch Bild hat.</translation>
    </message>
    <message>
        <source>Another source is already written as %1, so %2 is written as %3.</source>
        <translation>Eine andere Quelle wird schon als %1 geschrieben, daher wird %2 als %3 geschrieben.</translation>
    </message>
    <message>
        <source>%1 is a link to another place, and is not written through.</source>
        <translation>%1 ist eine Verknüpfung zu einem anderen Ort; dorthin wird nicht geschrieben.</translation>
    </message>
    <message>
        <source>Depth write is off because &apos;%1&apos; on line %2 blends, and the stage does not say depthWrite.</source>
        <translation>Die Tiefe wird nicht geschrieben, weil „%1“ in Zeile %2 mischt und die Stufe kein depthWrite enthält.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 stands for a pair of blend factors.</source>
        <translation>„%1“ in Zeile %2 steht für ein Paar von Mischfaktoren.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 also brings in the vertex alpha.</source>
        <translation>„%1“ in Zeile %2 bringt auch das Vertex-Alpha mit.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 becomes %3, because constants are multiplied by 255 and rounded down.</source>
        <translation>„%1“ in Zeile %2 wird zu %3, weil Konstanten mit 255 multipliziert und abgerundet werden.</translation>
    </message>
    <message>
        <source>It is drawn with transparent surfaces because &apos;%1&apos; on line %2 blends the first stage.</source>
        <translation>Es wird mit den transparenten Oberflächen gezeichnet, weil „%1“ in Zeile %2 die erste Stufe mischt.</translation>
    </message>
    <message>
        <source>It is drawn after decals, like a grate, because &apos;%1&apos; on line %2 blends the first stage, which also writes depth.</source>
        <translation>Es wird nach Decals gezeichnet, wie ein Gitter, weil „%1“ in Zeile %2 die erste Stufe mischt, die auch Tiefe schreibt.</translation>
    </message>
    <message>
        <source>Set off by &apos;%1&apos; on line %2.</source>
        <translation>Ausgelöst durch „%1“ in Zeile %2.</translation>
    </message>
    <message>
        <source>An alpha of %1 never passes this stage&apos;s alpha test, so nothing of it is drawn.</source>
        <translation>Ein Alpha von %1 besteht den Alphatest dieser Stufe nie, daher wird nichts von ihr gezeichnet.</translation>
    </message>
    <message>
        <source>The game uses the definition on line %1 of %2 in %3.</source>
        <translation>Das Spiel verwendet die Definition in Zeile %1 von %2 in %3.</translation>
    </message>
    <message>
        <source>Among explicit files, the strongest source wins.</source>
        <translation>Unter expliziten Dateien gewinnt die vorrangige Quelle.</translation>
    </message>
    <message>
        <source>A script that is opened from outside the game is shown in place of the game&apos;s own.</source>
        <translation>Ein Skript, das von außerhalb des Spiels geöffnet wurde, wird statt des spieleigenen gezeigt.</translation>
    </message>
    <message>
        <source>Within one pk3, the script that comes later in its directory wins.</source>
        <translation>Innerhalb einer pk3 gewinnt das Skript, das in ihrem Verzeichnis später steht.</translation>
    </message>
    <message>
        <source>Between loose scripts the winner depends on load order, and differs between systems and engines.</source>
        <translation>Zwischen losen Skripten hängt der Gewinner von der Ladereihenfolge ab und ist je nach System und Engine verschieden.</translation>
    </message>
    <message>
        <source>It has nothing to draw, as is usual for the map compiler&apos;s materials. On a visible surface the game draws its dark grid.</source>
        <translation>Es hat nichts zu zeichnen, wie bei Materialien des Map-Compilers üblich. Auf einer sichtbaren Oberfläche zeichnet das Spiel sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>An image is missing, so the game draws its dark grid in place of this material.</source>
        <translation>Ein Bild fehlt, daher zeichnet das Spiel statt dieses Materials sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>The game skips this whole file.</source>
        <translation>Das Spiel überspringt diese ganze Datei.</translation>
    </message>
    <message>
        <source>The game accepts this material.</source>
        <translation>Das Spiel akzeptiert dieses Material.</translation>
    </message>
    <message>
        <source>Within one file, the first definition wins.</source>
        <translation>Innerhalb einer Datei gewinnt die erste Definition.</translation>
    </message>
    <message>
        <source>An explicit definition hides a script&apos;s.</source>
        <translation>Eine explizite Definition verdeckt die eines Skripts.</translation>
    </message>
    <message>
        <source>The game uses this definition.</source>
        <translation>Das Spiel verwendet diese Definition.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has other mipmap settings here than in &apos;%2&apos;.</source>
        <translation>„%1“ hat hier andere Mipmap-Einstellungen als in „%2“.</translation>
    </message>
    <message>
        <source>In a level with both, the one that loads first decides. Spell the name differently to keep them apart.</source>
        <translation>In einem Level mit beiden entscheidet das zuerst geladene. Schreiben Sie den Namen anders, um sie zu trennen.</translation>
    </message>
    <message>
        <source>Mirrors and portals</source>
        <translation>Spiegel und Portale</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translation>Undurchsichtig</translation>
    </message>
    <message>
        <source>Decals</source>
        <translation>Decals</translation>
    </message>
    <message>
        <source>Grates</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Under water</source>
        <translation>Unter Wasser</translation>
    </message>
    <message>
        <source>Blended</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Zuvorderst</translation>
    </message>
    <message>
        <source>It has no complete skyParms, so it is not a sky.</source>
        <translation>Es hat kein vollständiges skyParms und ist daher kein Himmel.</translation>
    </message>
    <message>
        <source>It has stages, so it does not sort as fog.</source>
        <translation>Es hat Stufen und wird daher nicht als Nebel sortiert.</translation>
    </message>
    <message>
        <source>No sort or portal line sets the order.</source>
        <translation>Keine sort- oder portal-Zeile legt die Reihenfolge fest.</translation>
    </message>
    <message>
        <source>It has no polygonOffset, so it is not a decal.</source>
        <translation>Es hat kein polygonOffset und ist daher kein Decal.</translation>
    </message>
    <message>
        <source>The first stage does not both blend and write depth.</source>
        <translation>Die erste Stufe mischt nicht zugleich mit dem Schreiben der Tiefe.</translation>
    </message>
    <message>
        <source>The first stage does not blend.</source>
        <translation>Die erste Stufe mischt nicht.</translation>
    </message>
    <message>
        <source>Remove &apos;%1&apos;</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos; to the first stage</source>
        <translation>„%1“ zur ersten Stufe hinzufügen</translation>
    </message>
    <message>
        <source>Write &apos;%1&apos;</source>
        <translation>„%1“ schreiben</translation>
    </message>
    <message>
        <source>The sort is written on line %1.</source>
        <translation>Die Sortierung steht in Zeile %1.</translation>
    </message>
    <message>
        <source>The first stage says depthWrite on line %1.</source>
        <translation>Die erste Stufe enthält depthWrite in Zeile %1.</translation>
    </message>
    <message>
        <source>The blendFunc on line %1 is the same as no blending.</source>
        <translation>Das blendFunc in Zeile %1 ist dasselbe wie kein Mischen.</translation>
    </message>
    <message>
        <source>--frames must be at least 1.</source>
        <translation>--frames muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>There is not enough memory to write %1.</source>
        <translation>Der Speicher reicht nicht aus, um %1 zu schreiben.</translation>
    </message>
    <message>
        <source>%1 was not drawn.</source>
        <translation>%1 wurde nicht gezeichnet.</translation>
    </message>
    <message>
        <source>--size takes sides from 1 to %1, such as 640x480.</source>
        <translation>--size nimmt Seiten von 1 bis %1, etwa 640x480.</translation>
    </message>
    <message>
        <source>--frames takes 1 to %1, --fps a rate above 0, and --time a number.</source>
        <translation>--frames nimmt 1 bis %1, --fps eine Rate über 0 und --time eine Zahl.</translation>
    </message>
    <message>
        <source>There is neither a material nor an image named %1.</source>
        <translation>Es gibt weder ein Material noch ein Bild namens %1.</translation>
    </message>
    <message>
        <source>The level %1 does not use %2.</source>
        <translation>Das Level %1 verwendet %2 nicht.</translation>
    </message>
    <message>
        <source>%1 is not a list of shots: %2</source>
        <translation>%1 ist keine Liste von Aufnahmen: %2</translation>
    </message>
    <message>
        <source>A material has more keys than the limit of %1.</source>
        <translation>Ein Material hat mehr als die erlaubten %1 Schlüssel.</translation>
    </message>
    <message>
        <source>A deform changes each vertex in its own way.</source>
        <translation>Eine Verformung ändert jeden Vertex anders.</translation>
    </message>
    <message>
        <source>This target cannot blend a model&apos;s frames.</source>
        <translation>Diese Zielplattform kann die Frames eines Modells nicht überblenden.</translation>
    </message>
    <message>
        <source>This target cannot move that many joints.</source>
        <translation>Diese Zielplattform kann nicht so viele Gelenke bewegen.</translation>
    </message>
    <message>
        <source>This target cannot light vertices or invert their colours.</source>
        <translation>Diese Zielplattform kann Vertices weder beleuchten noch ihre Farben invertieren.</translation>
    </message>
    <message>
        <source>This target can scale plain white, but not vertex colours.</source>
        <translation>Diese Zielplattform kann reines Weiß skalieren, aber keine Vertexfarben.</translation>
    </message>
    <message>
        <source>The colour of each vertex is normalised.</source>
        <translation>Die Farbe jedes Vertex wird normalisiert.</translation>
    </message>
    <message>
        <source>This target takes colour and alpha from the same source.</source>
        <translation>Diese Zielplattform nimmt Farbe und Alpha aus derselben Quelle.</translation>
    </message>
    <message>
        <source>The alpha depends on where each vertex is, or which way it faces.</source>
        <translation>Das Alpha hängt davon ab, wo jeder Vertex liegt oder wohin er zeigt.</translation>
    </message>
    <message>
        <source>Each vertex fades with the fog in front of it.</source>
        <translation>Jeder Vertex verblasst mit dem Nebel vor ihm.</translation>
    </message>
    <message>
        <source>This target cannot make coordinates of this kind.</source>
        <translation>Diese Zielplattform kann keine Koordinaten dieser Art erzeugen.</translation>
    </message>
    <message>
        <source>Turbulence shifts each vertex differently, which no matrix can do.</source>
        <translation>Turbulenz verschiebt jeden Vertex anders, was keine Matrix kann.</translation>
    </message>
    <message>
        <source>This target cannot work out each vertex&apos;s depth in the fog.</source>
        <translation>Diese Zielplattform kann die Nebeltiefe der Vertices nicht berechnen.</translation>
    </message>
    <message>
        <source>%1 needs polygon offset, which this target lacks, so it may flicker.</source>
        <translation>%1 braucht Polygon-Offset, das dieser Zielplattform fehlt, und kann daher flimmern.</translation>
    </message>
    <message>
        <source>%1 has an image of more than %2 pixels a side, which this target must shrink.</source>
        <translation>%1 hat ein Bild mit mehr als %2 Pixeln je Seite, das diese Zielplattform verkleinern muss.</translation>
    </message>
    <message>
        <source>%1 needs the alpha of two images at once, but this target draws them one after the other.</source>
        <translation>%1 braucht das Alpha zweier Bilder zugleich, aber diese Zielplattform zeichnet sie nacheinander.</translation>
    </message>
    <message>
        <source>The level needs %1 MB, but this target has %2 MB in all.</source>
        <translation>Das Level braucht %1 MB, aber diese Zielplattform hat insgesamt %2 MB.</translation>
    </message>
    <message>
        <source>Most of these take effect when the map is compiled.</source>
        <translation>Die meisten davon wirken beim Kompilieren der Map.</translation>
    </message>
    <message>
        <source>Takes effect when the map is compiled.</source>
        <translation>Wirkt beim Kompilieren der Map.</translation>
    </message>
    <message>
        <source>Only the level editor reads this.</source>
        <translation>Nur der Level-Editor liest dies.</translation>
    </message>
    <message>
        <source>The game uses this, but the preview does not show it.</source>
        <translation>Das Spiel verwendet dies, aber die Vorschau zeigt es nicht.</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>kind of image</source>
        <translation>Art des Bildes</translation>
    </message>
    <message>
        <source>There is no stage to paste. Copy one from the Stages panel or from a text.</source>
        <translation>Es gibt keine Stufe zum Einfügen. Kopieren Sie eine aus „Stufen“ oder aus einem Text.</translation>
    </message>
    <message>
        <source>This stage cannot be pasted.</source>
        <translation>Diese Stufe lässt sich nicht einfügen.</translation>
    </message>
    <message>
        <source>This stage cannot be converted, because the game would not draw it.</source>
        <translation>Diese Stufe lässt sich nicht konvertieren, weil das Spiel sie nicht zeichnen würde.</translation>
    </message>
    <message>
        <source>A script cannot say this stage&apos;s &apos;%1&apos;.</source>
        <translation>Ein Skript kann „%1“ dieser Stufe nicht ausdrücken.</translation>
    </message>
    <message>
        <source>No script can be written for &apos;%1&apos;.</source>
        <translation>Für „%1“ lässt sich kein Skript schreiben.</translation>
    </message>
    <message>
        <source>Mend this material&apos;s text first: it is not clear where its stages end.</source>
        <translation>Reparieren Sie zuerst den Text dieses Materials: Es ist unklar, wo seine Stufen enden.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>An image, multiplied with the stages before it.</source>
        <translation>Ein Bild, multipliziert mit den Stufen davor.</translation>
    </message>
    <message>
        <source>Lightmap</source>
        <translation>Lightmap</translation>
    </message>
    <message>
        <source>The level&apos;s baked light and shadow.</source>
        <translation>Vorberechnetes Licht und Schatten des Levels.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Adds light that shadows do not dim.</source>
        <translation>Fügt Licht hinzu, das Schatten nicht abdunkeln.</translation>
    </message>
    <message>
        <source>Pulsing Glow</source>
        <translation>Pulsierendes Leuchten</translation>
    </message>
    <message>
        <source>A glow that swells and fades.</source>
        <translation>Ein Leuchten, das an- und abschwillt.</translation>
    </message>
    <message>
        <source>Scrolling Layer</source>
        <translation>Laufende Schicht</translation>
    </message>
    <message>
        <source>A faint copy that drifts over the surface.</source>
        <translation>Eine blasse Kopie, die über die Oberfläche treibt.</translation>
    </message>
    <message>
        <source>Swirling Layer</source>
        <translation>Wirbelnde Schicht</translation>
    </message>
    <message>
        <source>A half-transparent copy that moves like a liquid.</source>
        <translation>Eine halbtransparente Kopie, die sich wie eine Flüssigkeit bewegt.</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>A sheen that moves with the viewer.</source>
        <translation>Ein Schimmer, der mit dem Betrachter wandert.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagerung</translation>
    </message>
    <message>
        <source>An image laid on top, as far as its alpha says.</source>
        <translation>Ein darübergelegtes Bild, so weit sein Alpha reicht.</translation>
    </message>
    <message>
        <source>An image with holes where its alpha is low.</source>
        <translation>Ein Bild mit Löchern, wo sein Alpha niedrig ist.</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Fine grain for close views. Players can switch it off.</source>
        <translation>Feine Körnung für die Nähe. Spieler können sie abschalten.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Multiplies everything so far by a colour.</source>
        <translation>Multipliziert alles Bisherige mit einer Farbe.</translation>
    </message>
    <message>
        <source>Replaces what is behind it.</source>
        <translation>Ersetzt, was dahinter liegt.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Covers what is behind it as far as its alpha says.</source>
        <translation>Deckt ab, was dahinter liegt, so weit das Alpha reicht.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Brightens what is behind it. Black changes nothing.</source>
        <translation>Hellt auf, was dahinter liegt. Schwarz ändert nichts.</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Darkens what is behind it. White changes nothing.</source>
        <translation>Dunkelt ab, was dahinter liegt. Weiß ändert nichts.</translation>
    </message>
    <message>
        <source>Multiply twice</source>
        <translation>Doppelt multiplizieren</translation>
    </message>
    <message>
        <source>Darkens and brightens. Middle grey changes nothing.</source>
        <translation>Dunkelt ab und hellt auf. Mittleres Grau ändert nichts.</translation>
    </message>
    <message>
        <source>Add by alpha</source>
        <translation>Nach Alpha addieren</translation>
    </message>
    <message>
        <source>Brightens what is behind it as far as its alpha says.</source>
        <translation>Hellt auf, was dahinter liegt, so weit das Alpha reicht.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Negativ multiplizieren</translation>
    </message>
    <message>
        <source>Brightens softly, and never past white.</source>
        <translation>Hellt sanft auf, nie über Weiß hinaus.</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Darkens what is behind it where the image is bright.</source>
        <translation>Dunkelt ab, was dahinter liegt, wo das Bild hell ist.</translation>
    </message>
    <message>
        <source>The base game has a level %1 too, and players will get only one of the two.</source>
        <translation>Das Basisspiel hat auch ein Level %1, und Spieler erhalten nur eines der beiden.</translation>
    </message>
    <message>
        <source>%1 clashes with the base game&apos;s %2: either other levels will get yours, or this level will get theirs. Give yours a name of its own.</source>
        <translation>%1 kollidiert mit %2 des Basisspiels: Entweder erhalten andere Level Ihre Datei oder dieses Level die fremde. Geben Sie Ihrer einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The material %1 has neither a script nor an image, so players will see the dark grid.</source>
        <translation>Das Material %1 hat weder Skript noch Bild, daher sehen Spieler das dunkle Gitter.</translation>
    </message>
    <message>
        <source>The game cannot use this definition of %1, so it is not packed. Check its file.</source>
        <translation>Das Spiel kann diese Definition von %1 nicht verwenden, daher wird sie nicht gepackt. Prüfen Sie ihre Datei.</translation>
    </message>
    <message>
        <source>The base game defines %1 too, in %2, and the game uses that one. Yours is not packed; give it a name of its own.</source>
        <translation>Das Basisspiel definiert %1 ebenfalls, in %2, und das Spiel verwendet jene Definition. Ihre wird nicht gepackt; geben Sie ihr einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The base game has an image named %1, so this definition changes every level that uses the image. Give it a name of its own.</source>
        <translation>Das Basisspiel hat ein Bild namens %1, daher ändert diese Definition jedes Level, das das Bild verwendet. Geben Sie ihr einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The game cannot draw %1 as it is written. Check its file.</source>
        <translation>Das Spiel kann %1 so, wie es geschrieben ist, nicht zeichnen. Prüfen Sie seine Datei.</translation>
    </message>
    <message>
        <source>The level uses %1 in two ways with different definitions. A script holds only one, so this one is left out.</source>
        <translation>Das Level verwendet %1 auf zwei Arten mit verschiedenen Definitionen. Ein Skript fasst nur eine, daher wird diese weggelassen.</translation>
    </message>
    <message>
        <source>%1 has errors, so it cannot be written as a script.</source>
        <translation>%1 hat Fehler und lässt sich daher nicht als Skript schreiben.</translation>
    </message>
    <message>
        <source>%1 was not written, because some materials cannot be packed.</source>
        <translation>%1 wurde nicht geschrieben, weil sich einige Materialien nicht packen lassen.</translation>
    </message>
    <message>
        <source>It is damaged: it holds more data than %1×%2 pixels can have.</source>
        <translation>Die Datei ist beschädigt: Sie enthält mehr Daten, als %1×%2 Pixel haben können.</translation>
    </message>
    <message>
        <source>The form ends here. The other lines are in the text.</source>
        <translation>Das Formular endet hier. Die übrigen Zeilen stehen im Text.</translation>
    </message>
    <message>
        <source>For now the game does not use this copy.</source>
        <translation>Derzeit verwendet das Spiel diese Kopie nicht.</translation>
    </message>
    <message>
        <source>A stage has more than four tcMods, so no level that uses the material loads.</source>
        <translation>Eine Stufe hat mehr als vier tcMods, daher lädt kein Level, das das Material verwendet.</translation>
    </message>
    <message>
        <source>A blendFunc has one factor, which ends the game when the surface is drawn.</source>
        <translation>Ein blendFunc hat nur einen Faktor, was das Spiel beim Zeichnen der Oberfläche beendet.</translation>
    </message>
    <message>
        <source>A noise wave anywhere but in rgbGen ends the game when the surface is drawn.</source>
        <translation>Eine noise-Welle außerhalb von rgbGen beendet das Spiel beim Zeichnen der Oberfläche.</translation>
    </message>
    <message>
        <source>A wave has no shape, which ends the game when the surface is drawn.</source>
        <translation>Eine Welle hat keine Form, was das Spiel beim Zeichnen der Oberfläche beendet.</translation>
    </message>
    <message>
        <source>The game lists a script that it cannot open, and does not start.</source>
        <translation>Das Spiel findet ein Skript, das es nicht öffnen kann, und startet nicht.</translation>
    </message>
    <message>
        <source>A brace is missing or has no partner.</source>
        <translation>Eine Klammer fehlt oder hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>A brace touches a word, so the game does not count it.</source>
        <translation>Eine Klammer berührt ein Wort, daher zählt das Spiel sie nicht.</translation>
    </message>
    <message>
        <source>A comment touches a brace or a name, so the game reads it as words.</source>
        <translation>Ein Kommentar berührt eine Klammer oder einen Namen, daher liest das Spiel ihn als Wörter.</translation>
    </message>
    <message>
        <source>Text stands between materials, or a name has two words.</source>
        <translation>Zwischen Materialien steht Text, oder ein Name hat zwei Wörter.</translation>
    </message>
    <message>
        <source>A comment or quote is never closed, which can hide other files&apos; materials too.</source>
        <translation>Ein Kommentar oder Anführungszeichen wird nie geschlossen, was auch Materialien anderer Dateien verbergen kann.</translation>
    </message>
    <message>
        <source>The file has a NUL byte, at which the game stops reading.</source>
        <translation>Die Datei hat ein NUL-Byte, bei dem das Spiel zu lesen aufhört.</translation>
    </message>
    <message>
        <source>A word is no keyword: a typo, or another engine&apos;s.</source>
        <translation>Ein Wort ist kein Schlüsselwort: ein Tippfehler oder das einer anderen Engine.</translation>
    </message>
    <message>
        <source>A stage&apos;s keyword stands outside a stage, or a material&apos;s inside one.</source>
        <translation>Ein Schlüsselwort einer Stufe steht außerhalb einer Stufe, oder eines des Materials in einer.</translation>
    </message>
    <message>
        <source>A line has more arguments than its keyword takes.</source>
        <translation>Eine Zeile hat mehr Argumente, als ihr Schlüsselwort nimmt.</translation>
    </message>
    <message>
        <source>A line lacks an argument, or has it on the next line.</source>
        <translation>Einer Zeile fehlt ein Argument, oder es steht in der nächsten Zeile.</translation>
    </message>
    <message>
        <source>A vector is not written as ( x y z ), with spaces.</source>
        <translation>Ein Vektor ist nicht als ( x y z ) mit Leerzeichen geschrieben.</translation>
    </message>
    <message>
        <source>A keyword that takes the rest of its line takes a brace with it.</source>
        <translation>Ein Schlüsselwort, das den Rest seiner Zeile nimmt, nimmt eine Klammer mit.</translation>
    </message>
    <message>
        <source>An image does not exist, so the game draws its dark grid.</source>
        <translation>Ein Bild existiert nicht, daher zeichnet das Spiel sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>$lightmap or $whiteImage follows another keyword than map.</source>
        <translation>$lightmap oder $whiteImage folgt auf ein anderes Schlüsselwort als map.</translation>
    </message>
    <message>
        <source>A material has more than eight stages.</source>
        <translation>Ein Material hat mehr als acht Stufen.</translation>
    </message>
    <message>
        <source>A material has more than three deforms.</source>
        <translation>Ein Material hat mehr als drei Verformungen.</translation>
    </message>
    <message>
        <source>A stage has a second nextBundle.</source>
        <translation>Eine Stufe hat ein zweites nextBundle.</translation>
    </message>
    <message>
        <source>An if, else or endif has no partner.</source>
        <translation>Ein if, else oder endif hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>q3map_sun has fewer than six numbers, and takes the next line with it.</source>
        <translation>q3map_sun hat weniger als sechs Zahlen und nimmt die nächste Zeile mit.</translation>
    </message>
    <message>
        <source>A value is not one that its keyword or key takes.</source>
        <translation>Ein Wert passt nicht zu seinem Schlüsselwort oder Schlüssel.</translation>
    </message>
    <message>
        <source>A material that is drawn has no stage.</source>
        <translation>Ein Material, das gezeichnet wird, hat keine Stufe.</translation>
    </message>
    <message>
        <source>A name has an extension or a backslash, or is too long, so nothing finds it.</source>
        <translation>Ein Name hat eine Endung oder einen Backslash oder ist zu lang, daher findet ihn nichts.</translation>
    </message>
    <message>
        <source>A name is defined more than once.</source>
        <translation>Ein Name ist mehrfach definiert.</translation>
    </message>
    <message>
        <source>A script is missing from shaderlist.txt, so the map tools skip it.</source>
        <translation>Ein Skript fehlt in shaderlist.txt, daher überspringen die Map-Werkzeuge es.</translation>
    </message>
    <message>
        <source>A script starts with a byte order mark, which some builds and tools trip over.</source>
        <translation>Ein Skript beginnt mit einer Byte-Order-Mark, über die manche Builds und Werkzeuge stolpern.</translation>
    </message>
    <message>
        <source>A number is not plain, so the game reads something else.</source>
        <translation>Eine Zahl ist nicht rein, daher liest das Spiel etwas anderes.</translation>
    </message>
    <message>
        <source>A constant lies outside 0 to 1, and wraps around.</source>
        <translation>Eine Konstante liegt außerhalb von 0 bis 1 und läuft über.</translation>
    </message>
    <message>
        <source>A blend factor is unknown or not valid on its side, and becomes GL_ONE.</source>
        <translation>Ein Mischfaktor ist unbekannt oder auf seiner Seite ungültig und wird zu GL_ONE.</translation>
    </message>
    <message>
        <source>A sort is neither a name nor a number.</source>
        <translation>Ein Sortierwert ist weder Name noch Zahl.</translation>
    </message>
    <message>
        <source>A tcMod is unknown or incomplete, which stops those after it.</source>
        <translation>Ein tcMod ist unbekannt oder unvollständig, was die folgenden abschaltet.</translation>
    </message>
    <message>
        <source>tcMod turb has a wave shape, which shifts its numbers.</source>
        <translation>tcMod turb hat eine Wellenform, wodurch seine Zahlen verrutschen.</translation>
    </message>
    <message>
        <source>A stretch wave reaches 0.</source>
        <translation>Eine stretch-Welle erreicht 0.</translation>
    </message>
    <message>
        <source>An animMap starts with an image in place of its rate.</source>
        <translation>Ein animMap beginnt mit einem Bild statt mit seiner Rate.</translation>
    </message>
    <message>
        <source>An animation has more frames than the engine keeps.</source>
        <translation>Eine Animation hat mehr Frames, als die Engine behält.</translation>
    </message>
    <message>
        <source>A stage has no image, which hides it and all later stages.</source>
        <translation>Eine Stufe hat kein Bild, was sie und alle späteren Stufen verbirgt.</translation>
    </message>
    <message>
        <source>A stage names a second image, which replaces the first.</source>
        <translation>Eine Stufe nennt ein zweites Bild, das das erste ersetzt.</translation>
    </message>
    <message>
        <source>A later stage neither blends nor cuts out, and hides those before it.</source>
        <translation>Eine spätere Stufe mischt nicht, schneidet nichts aus und verdeckt die vorigen.</translation>
    </message>
    <message>
        <source>noPicMip or noMipMaps stands after all the images.</source>
        <translation>noPicMip oder noMipMaps steht nach allen Bildern.</translation>
    </message>
    <message>
        <source>One spelling of an image is used with different clamp or mipmap settings.</source>
        <translation>Dieselbe Schreibweise eines Bildes wird mit verschiedenen Clamp- oder Mipmap-Einstellungen verwendet.</translation>
    </message>
    <message>
        <source>An image&apos;s capitals differ from those of its loose file.</source>
        <translation>Die Groß- und Kleinschreibung eines Bildes weicht von der seiner losen Datei ab.</translation>
    </message>
    <message>
        <source>$lightmap is used where there is none.</source>
        <translation>$lightmap wird verwendet, wo es keine gibt.</translation>
    </message>
    <message>
        <source>A stage over a cut-out also tints its holes.</source>
        <translation>Eine Stufe über einem Ausschnitt färbt auch dessen Löcher.</translation>
    </message>
    <message>
        <source>A stage tests for equal depth, and no stage before it writes depth.</source>
        <translation>Eine Stufe prüft auf gleiche Tiefe, und keine Stufe davor schreibt Tiefe.</translation>
    </message>
    <message>
        <source>Nothing reads a stage&apos;s alpha.</source>
        <translation>Nichts liest das Alpha einer Stufe.</translation>
    </message>
    <message>
        <source>A constant alpha is too low ever to pass the stage&apos;s alpha test.</source>
        <translation>Ein konstantes Alpha ist zu niedrig, um den Alphatest der Stufe je zu bestehen.</translation>
    </message>
    <message>
        <source>The first two stages are merged, and the second one&apos;s constant is lost.</source>
        <translation>Die ersten beiden Stufen werden vereint, und die Konstante der zweiten geht verloren.</translation>
    </message>
    <message>
        <source>The base stage is marked as detail.</source>
        <translation>Die Grundstufe ist als detail markiert.</translation>
    </message>
    <message>
        <source>skyParms has fewer than three arguments, so the material is no sky.</source>
        <translation>skyParms hat weniger als drei Argumente, daher ist das Material kein Himmel.</translation>
    </message>
    <message>
        <source>One of skyParms and surfaceParm sky is missing.</source>
        <translation>Entweder skyParms oder surfaceParm sky fehlt.</translation>
    </message>
    <message>
        <source>A face of a sky box does not exist.</source>
        <translation>Eine Seite einer Skybox existiert nicht.</translation>
    </message>
    <message>
        <source>One of fogParms and surfaceParm fog is missing.</source>
        <translation>Entweder fogParms oder surfaceParm fog fehlt.</translation>
    </message>
    <message>
        <source>An opaque lightmap stage has no rgbGen identity, and is dimmed under overbright.</source>
        <translation>Eine undurchsichtige Lightmap-Stufe hat kein rgbGen identity und wird unter Overbright abgedunkelt.</translation>
    </message>
    <message>
        <source>A material for walls has no lightmap stage.</source>
        <translation>Ein Material für Wände hat keine Lightmap-Stufe.</translation>
    </message>
    <message>
        <source>A translucent stage does not fade in fog.</source>
        <translation>Eine durchscheinende Stufe verblasst im Nebel nicht.</translation>
    </message>
    <message>
        <source>A sort on a sky or on a material without stages has no effect.</source>
        <translation>Ein sort auf einem Himmel oder einem Material ohne Stufen hat keine Wirkung.</translation>
    </message>
    <message>
        <source>cull front is no value in Quake 3, and prints a warning.</source>
        <translation>cull front ist in Quake 3 kein Wert und erzeugt eine Warnung.</translation>
    </message>
    <message>
        <source>Older engines lose this alphaGen entity.</source>
        <translation>Ältere Engines verlieren dieses alphaGen entity.</translation>
    </message>
    <message>
        <source>The game acts on a line that Lacquer neither draws nor converts.</source>
        <translation>Das Spiel beachtet eine Zeile, die Lacquer weder zeichnet noch konvertiert.</translation>
    </message>
    <message>
        <source>An explicit file is not TOML.</source>
        <translation>Eine explizite Datei ist kein TOML.</translation>
    </message>
    <message>
        <source>An explicit file has another format name.</source>
        <translation>Eine explizite Datei hat einen anderen Formatnamen.</translation>
    </message>
    <message>
        <source>An explicit file is of a newer version than Lacquer knows.</source>
        <translation>Eine explizite Datei hat eine neuere Version, als Lacquer kennt.</translation>
    </message>
    <message>
        <source>A key of the explicit format is missing.</source>
        <translation>Ein Schlüssel des expliziten Formats fehlt.</translation>
    </message>
    <message>
        <source>A key is not part of the explicit format.</source>
        <translation>Ein Schlüssel gehört nicht zum expliziten Format.</translation>
    </message>
    <message>
        <source>A value has the wrong type.</source>
        <translation>Ein Wert hat den falschen Typ.</translation>
    </message>
    <message>
        <source>A list has the wrong length.</source>
        <translation>Eine Liste hat die falsche Länge.</translation>
    </message>
    <message>
        <source>A number lies outside its range.</source>
        <translation>Eine Zahl liegt außerhalb ihres Bereichs.</translation>
    </message>
    <message>
        <source>A feature is listed twice.</source>
        <translation>Eine Eigenschaft ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>An explicit file defines a name twice for one usage.</source>
        <translation>Eine explizite Datei definiert einen Namen zweimal für dieselbe Verwendung.</translation>
    </message>
    <message>
        <source>The game never reads this file, because %1 has one of the same name.</source>
        <translation>Das Spiel liest diese Datei nie, weil %1 eine gleichen Namens hat.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in %2. The game does not mind, but the level editor and the map compiler skip this script.</source>
        <translation>„%1“ steht nicht in %2. Das Spiel stört das nicht, aber Level-Editor und Map-Compiler überspringen dieses Skript.</translation>
    </message>
    <message>
        <source>Its entry on line %1 is commented out.</source>
        <translation>Sein Eintrag in Zeile %1 ist auskommentiert.</translation>
    </message>
    <message>
        <source>Add it to the list</source>
        <translation>Zur Liste hinzufügen</translation>
    </message>
    <message>
        <source>A name can have only %1 bytes, so the game never uses this definition.</source>
        <translation>Ein Name darf nur %1 Bytes lang sein, daher verwendet das Spiel diese Definition nie.</translation>
    </message>
    <message>
        <source>The game drops the extension from a name before it looks for it, so it never finds this definition.</source>
        <translation>Das Spiel entfernt vor der Suche die Endung eines Namens und findet diese Definition daher nie.</translation>
    </message>
    <message>
        <source>Levels spell names with &apos;/&apos;, which the game does not take for &apos;\&apos;, so they do not find this definition.</source>
        <translation>Level schreiben Namen mit „/“, das das Spiel nicht mit „\“ gleichsetzt, daher finden sie diese Definition nicht.</translation>
    </message>
    <message>
        <source>A script&apos;s path can have only %1 bytes, and &apos;%2&apos; has more.</source>
        <translation>Der Pfad eines Skripts darf nur %1 Bytes lang sein, und „%2“ ist länger.</translation>
    </message>
    <message>
        <source>The game takes &apos;%1&apos; for a script, because its folder starts with &apos;scripts&apos;, and then cannot open it.</source>
        <translation>Das Spiel hält „%1“ für ein Skript, weil sein Ordner mit „scripts“ beginnt, und kann es dann nicht öffnen.</translation>
    </message>
    <message>
        <source>The game does not start.</source>
        <translation>Das Spiel startet nicht.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark. The game on a PC skips it, but builds for ARM and some tools lose the whole file.</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Mark. Das Spiel auf dem PC überspringt sie, aber ARM-Builds und manche Werkzeuge verlieren die ganze Datei.</translation>
    </message>
    <message>
        <source>This definition is never used.</source>
        <translation>Diese Definition wird nie verwendet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is also defined on line %2 of %3.</source>
        <translation>„%1“ ist auch in Zeile %2 von %3 definiert.</translation>
    </message>
    <message>
        <source>There is a similar file, %1.</source>
        <translation>Es gibt eine ähnliche Datei, %1.</translation>
    </message>
    <message>
        <source>The file is spelled &apos;%1&apos;. Until it is packed, the game on Linux does not find it under other capitals.</source>
        <translation>Die Datei heißt „%1“. Solange sie nicht gepackt ist, findet das Spiel sie unter Linux nicht in anderer Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>The game drops the line breaks in this comment, so &apos;%1&apos; after it continues the line before it.</source>
        <translation>Das Spiel verwirft die Zeilenumbrüche in diesem Kommentar, daher setzt „%1“ danach die Zeile davor fort.</translation>
    </message>
    <message>
        <source>Start a new line after the comment</source>
        <translation>Nach dem Kommentar eine neue Zeile beginnen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a keyword of its own, and does nothing as a surfaceParm.</source>
        <translation>„%1“ ist ein eigenes Schlüsselwort und bewirkt als surfaceParm nichts.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; affects only the images named after it, and there are none.</source>
        <translation>„%1“ wirkt nur auf danach genannte Bilder, und es gibt keine.</translation>
    </message>
    <message>
        <source>Move it above the stages</source>
        <translation>Über die Stufen verschieben</translation>
    </message>
    <message>
        <source>The game ignores &apos;%1&apos; on a sky, and on a material without stages.</source>
        <translation>Das Spiel ignoriert „%1“ bei einem Himmel und bei einem Material ohne Stufen.</translation>
    </message>
    <message>
        <source>This material has no stage, so wherever it is visible the game draws its dark grid. Add a stage, or &apos;surfaceParm nodraw&apos;.</source>
        <translation>Dieses Material hat keine Stufe, daher zeichnet das Spiel überall, wo es sichtbar ist, sein dunkles Gitter. Fügen Sie eine Stufe oder „surfaceParm nodraw“ hinzu.</translation>
    </message>
    <message>
        <source>Without &apos;surfaceParm sky&apos;, the map compiler lets no sun or sky light in here.</source>
        <translation>Ohne „surfaceParm sky“ lässt der Map-Compiler hier kein Sonnen- oder Himmelslicht herein.</translation>
    </message>
    <message>
        <source>Without &apos;skyParms&apos;, the game draws this as an ordinary surface and not as a sky.</source>
        <translation>Ohne „skyParms“ zeichnet das Spiel dies als gewöhnliche Oberfläche und nicht als Himmel.</translation>
    </message>
    <message>
        <source>Without &apos;surfaceParm fog&apos;, the map compiler makes no fog volume of this.</source>
        <translation>Ohne „surfaceParm fog“ macht der Map-Compiler daraus kein Nebelvolumen.</translation>
    </message>
    <message>
        <source>Without &apos;fogParms&apos;, the fog is black and opaque at once.</source>
        <translation>Ohne „fogParms“ ist der Nebel schwarz und sofort undurchsichtig.</translation>
    </message>
    <message>
        <source>With &apos;%1&apos; the surface has no lightmap, so this stage is plain white and the surface is unlit.</source>
        <translation>Mit „%1“ hat die Oberfläche keine Lightmap, daher ist diese Stufe reines Weiß und die Oberfläche unbeleuchtet.</translation>
    </message>
    <message>
        <source>Only models use this material, and they have no lightmap, so this stage is plain white. Light them with &apos;rgbGen lightingDiffuse&apos;.</source>
        <translation>Nur Modelle verwenden dieses Material, und sie haben keine Lightmap, daher ist diese Stufe reines Weiß. Beleuchten Sie sie mit „rgbGen lightingDiffuse“.</translation>
    </message>
    <message>
        <source>No stage uses $lightmap, so a wall with this material is unlit and still takes up lightmap space.</source>
        <translation>Keine Stufe verwendet $lightmap, daher ist eine Wand mit diesem Material unbeleuchtet und belegt trotzdem Lightmap-Platz.</translation>
    </message>
    <message>
        <source>Without &apos;alphaGen portal&apos; and a range, this works as a mirror but never shows a camera&apos;s view.</source>
        <translation>Ohne „alphaGen portal“ mit einer Reichweite funktioniert dies als Spiegel, zeigt aber nie das Bild einer Kamera.</translation>
    </message>
    <message>
        <source>Without &apos;rgbGen identity&apos;, this lightmap is half as bright as on other walls when overbright is on.</source>
        <translation>Ohne „rgbGen identity“ ist diese Lightmap mit Overbright halb so hell wie auf anderen Wänden.</translation>
    </message>
    <message>
        <source>Engines older than ioquake3 lose &apos;alphaGen entity&apos; under &apos;rgbGen identity&apos; and &apos;lightingDiffuse&apos;.</source>
        <translation>Engines vor ioquake3 verlieren „alphaGen entity“ unter „rgbGen identity“ und „lightingDiffuse“.</translation>
    </message>
    <message>
        <source>The game loads &apos;%1&apos; at start-up, with other clamp or mipmap settings.</source>
        <translation>Das Spiel lädt „%1“ beim Start, mit anderen Clamp- oder Mipmap-Einstellungen.</translation>
    </message>
    <message>
        <source>This stage neither blends nor cuts out, so it hides the stages before it. Give it a blendFunc.</source>
        <translation>Diese Stufe mischt nicht und schneidet nichts aus, daher verdeckt sie die Stufen davor. Geben Sie ihr ein blendFunc.</translation>
    </message>
    <message>
        <source>The base stage is marked as detail, so without detail textures the material is transparent or gone.</source>
        <translation>Die Grundstufe ist als detail markiert, daher ist das Material ohne Detailtexturen durchsichtig oder fort.</translation>
    </message>
    <message>
        <source>This stage is drawn only at equal depth, and no stage before it writes depth, so it stays invisible. Add depthWrite to the first stage.</source>
        <translation>Diese Stufe wird nur bei gleicher Tiefe gezeichnet, und keine Stufe davor schreibt Tiefe, daher bleibt sie unsichtbar. Fügen Sie der ersten Stufe depthWrite hinzu.</translation>
    </message>
    <message>
        <source>This stage also tints the holes that the first stage cuts out. Add &apos;depthFunc equal&apos; to it.</source>
        <translation>Diese Stufe färbt auch die Löcher, die die erste Stufe ausschneidet. Fügen Sie ihr „depthFunc equal“ hinzu.</translation>
    </message>
    <message>
        <source>Nothing reads this alpha: the stage has no alpha test, and its blend uses no alpha.</source>
        <translation>Nichts liest dieses Alpha: Die Stufe hat keinen Alphatest, und ihre Mischung verwendet kein Alpha.</translation>
    </message>
    <message>
        <source>This wave reaches 0, where the image collapses for a moment. Keep the base above the amplitude.</source>
        <translation>Diese Welle erreicht 0, wo das Bild für einen Moment zusammenfällt. Halten Sie die Basis über der Amplitude.</translation>
    </message>
    <message>
        <source>Fog neither covers this material nor fades this stage, so it stands out in fog. The blends &apos;add&apos; and &apos;blend&apos; fade.</source>
        <translation>Nebel bedeckt weder dieses Material, noch lässt er diese Stufe verblassen, daher sticht sie im Nebel hervor. Die Mischungen „add“ und „blend“ verblassen.</translation>
    </message>
    <message>
        <source>So the game draws no box for this sky.</source>
        <translation>Daher zeichnet das Spiel für diesen Himmel keine Box.</translation>
    </message>
    <message>
        <source>The game can hold only 2048 images.</source>
        <translation>Das Spiel fasst nur 2048 Bilder.</translation>
    </message>
    <message>
        <source>The game can hold only %1 images.</source>
        <translation>Das Spiel fasst nur %1 Bilder.</translation>
    </message>
    <message>
        <source>%1 cannot draw bloom, so the picture has none.</source>
        <translation>%1 kann kein Bloom zeichnen, daher hat das Bild keines.</translation>
    </message>
    <message>
        <source>Give either INPUT and NAME, or INPUT and --scene, or --shots.</source>
        <translation>Geben Sie entweder INPUT und NAME an, oder INPUT und --scene, oder --shots.</translation>
    </message>
    <message>
        <source>A scene has its own objects, so it takes no --shape, --model, --skin or --map.</source>
        <translation>Eine Szene hat eigene Objekte und nimmt daher weder --shape noch --model, --skin oder --map.</translation>
    </message>
    <message>
        <source>A level has its own sky, so --map and --shots take no --sky.</source>
        <translation>Ein Level hat seinen eigenen Himmel, daher nehmen --map und --shots kein --sky.</translation>
    </message>
    <message>
        <source>--bloom-threshold takes 0 to 1, and --bloom-strength 0 to %1.</source>
        <translation>--bloom-threshold nimmt 0 bis 1 und --bloom-strength 0 bis %1.</translation>
    </message>
    <message>
        <source>A scene has its own lights, so it takes no option for them.</source>
        <translation>Eine Szene hat eigene Lichter und nimmt daher keine Option dafür.</translation>
    </message>
    <message>
        <source>There are more problems than the limit of %1, so Lacquer stops here.</source>
        <translation>Es gibt mehr Probleme als die Höchstzahl von %1, daher hört Lacquer hier auf.</translation>
    </message>
    <message>
        <source>Two sources have a script of one name, so the weaker one is never read.</source>
        <translation>Zwei Quellen haben ein Skript gleichen Namens, daher wird das nachrangige nie gelesen.</translation>
    </message>
    <message>
        <source>A comment joins the lines before and after it.</source>
        <translation>Ein Kommentar verbindet die Zeilen davor und danach.</translation>
    </message>
    <message>
        <source>A depth fade lacks a number, or the material cannot have one.</source>
        <translation>Einer Tiefenausblendung fehlt eine Zahl, oder das Material kann keine haben.</translation>
    </message>
    <message>
        <source>A line for the map tools is misspelt, so they skip it.</source>
        <translation>Eine Zeile für die Map-Werkzeuge ist falsch geschrieben, daher überspringen sie sie.</translation>
    </message>
    <message>
        <source>A portal has no range, so it works only as a mirror. A plain mirror is not reported.</source>
        <translation>Ein Portal hat keine Reichweite und funktioniert daher nur als Spiegel. Ein einfacher Spiegel wird nicht gemeldet.</translation>
    </message>
    <message>
        <source>This file hides the one of the same name in %1. Give it another name.</source>
        <translation>Diese Datei verdeckt die gleichnamige in %1. Geben Sie ihr einen anderen Namen.</translation>
    </message>
    <message>
        <source>Materials that only the hidden copy defines: %1, such as &apos;%2&apos;.</source>
        <translation>Materialien, die nur die verdeckte Kopie definiert: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>This line ends with a carriage return alone, so for the game the comment goes on and hides the lines after it.</source>
        <translation>Diese Zeile endet nur mit einem Wagenrücklauf, daher geht der Kommentar für das Spiel weiter und verbirgt die folgenden Zeilen.</translation>
    </message>
    <message>
        <source>End the lines with line feeds</source>
        <translation>Zeilen mit Zeilenvorschub beenden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is clamped here and repeats in &apos;%2&apos;.</source>
        <translation>„%1“ wird hier nicht gekachelt, in „%2“ aber schon.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; repeats here and is clamped in &apos;%2&apos;.</source>
        <translation>„%1“ wird hier gekachelt, in „%2“ aber nicht.</translation>
    </message>
    <message>
        <source>The result is too large: the limit is %1 MiB. Convert fewer files at once.</source>
        <translation>Das Ergebnis ist zu groß: Erlaubt sind %1 MiB. Konvertieren Sie weniger Dateien auf einmal.</translation>
    </message>
    <message>
        <source>%1 wraps and filters as &apos;%2&apos; says, which loads it first.</source>
        <translation>%1 wird so gekachelt und gefiltert, wie es „%2“ vorgibt, das es zuerst lädt.</translation>
    </message>
    <message>
        <source>Its clouds are at the height of &apos;%1&apos;, the sky that loads last.</source>
        <translation>Seine Wolken haben die Höhe von „%1“, dem zuletzt geladenen Himmel.</translation>
    </message>
    <message>
        <source>%1 is left out: with it the game has too many files, and the limit is %2.</source>
        <translation>%1 wird weggelassen: Damit hätte das Spiel zu viele Dateien, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>It has too many words: the limit is %1.</source>
        <translation>Die Datei hat zu viele Wörter: Erlaubt sind %1.</translation>
    </message>
    <message>
        <source>It has too many materials: the limit is %1.</source>
        <translation>Die Datei hat zu viele Materialien: Erlaubt sind %1.</translation>
    </message>
    <message>
        <source>One of its materials is too long: the limit is %1 bytes.</source>
        <translation>Eines der Materialien ist zu lang: Erlaubt sind %1 Bytes.</translation>
    </message>
    <message>
        <source>The game&apos;s scripts together are too large: the limit is %1 MiB of memory. The largest of those read is %2.</source>
        <translation>Die Skripte des Spiels sind zusammen zu groß: Erlaubt sind %1 MiB Speicher. Das größte der gelesenen ist %2.</translation>
    </message>
    <message>
        <source>Lowers the vertex alpha with distance, and leaves out what has faded.</source>
        <translation>Senkt das Vertex-Alpha mit der Entfernung und lässt Ausgeblendetes weg.</translation>
    </message>
    <message>
        <source>The distance at which the alpha is still 1.</source>
        <translation>Die Entfernung, bei der das Alpha noch 1 ist.</translation>
    </message>
    <message>
        <source>The distance at which the alpha is 0.</source>
        <translation>Die Entfernung, bei der das Alpha 0 ist.</translation>
    </message>
    <message>
        <source>The lowest alpha that is drawn.</source>
        <translation>Das kleinste Alpha, das gezeichnet wird.</translation>
    </message>
    <message>
        <source>Thickens evenly. Nothing is drawn beyond its end.</source>
        <translation>Wird gleichmäßig dichter. Hinter seinem Ende wird nichts gezeichnet.</translation>
    </message>
    <message>
        <source>Thickens as real haze does.</source>
        <translation>Wird dichter wie echter Dunst.</translation>
    </message>
    <message>
        <source>The share of light that is lost in each world unit.</source>
        <translation>Der Anteil des Lichts, der je Welteinheit verloren geht.</translation>
    </message>
    <message>
        <source>As thick as the fog over the whole level.</source>
        <translation>So dicht wie der Nebel über dem ganzen Level.</translation>
    </message>
    <message>
        <source>Fog over the whole level.</source>
        <translation>Nebel über dem ganzen Level.</translation>
    </message>
    <message>
        <source>Shows the sun on the sky.</source>
        <translation>Zeigt die Sonne am Himmel.</translation>
    </message>
    <message>
        <source>What its width is multiplied by.</source>
        <translation>Womit ihre Breite multipliziert wird.</translation>
    </message>
    <message>
        <source>Scales the light on all models of the level.</source>
        <translation>Skaliert das Licht auf allen Modellen des Levels.</translation>
    </message>
    <message>
        <source>Alpha 0, for a stage that blends by its alpha.</source>
        <translation>Alpha 0, für eine Stufe, die nach ihrem Alpha mischt.</translation>
    </message>
    <message>
        <source>Black, for a stage that adds.</source>
        <translation>Schwarz, für eine Stufe, die addiert.</translation>
    </message>
    <message>
        <source>White, for a stage that multiplies.</source>
        <translation>Weiß, für eine Stufe, die multipliziert.</translation>
    </message>
    <message>
        <source>Black with alpha 0, for an image whose colour is already multiplied by its alpha.</source>
        <translation>Schwarz mit Alpha 0, für ein Bild, dessen Farbe schon mit seinem Alpha multipliziert ist.</translation>
    </message>
    <message>
        <source>Lights each pixel, by the surface&apos;s own light and by dynamic lights.</source>
        <translation>Beleuchtet jedes Pixel, mit dem eigenen Licht der Oberfläche und mit dynamischen Lichtern.</translation>
    </message>
    <message>
        <source>0 is polished and 1 is like chalk.</source>
        <translation>0 ist poliert, 1 ist wie Kreide.</translation>
    </message>
    <message>
        <source>Multiplies the light that comes from all sides.</source>
        <translation>Multipliziert das Licht, das von allen Seiten kommt.</translation>
    </message>
    <message>
        <source>Multiplies the light that the surface scatters.</source>
        <translation>Multipliziert das Licht, das die Oberfläche streut.</translation>
    </message>
    <message>
        <source>Multiplies the highlights.</source>
        <translation>Multipliziert die Glanzlichter.</translation>
    </message>
    <message>
        <source>The share of light that is mirrored: about 0.04 for stone, its colour for a metal.</source>
        <translation>Der Anteil des Lichts, der gespiegelt wird: etwa 0.04 bei Stein, bei Metall dessen Farbe.</translation>
    </message>
    <message>
        <source>Gives a lit stage bumps. Red leans to the image&apos;s right, green to its bottom.</source>
        <translation>Gibt einer beleuchteten Stufe Unebenheiten. Rot neigt zum rechten Bildrand, Grün zum unteren.</translation>
    </message>
    <message>
        <source>Multiplies a lit stage&apos;s reflectance. A lower alpha makes it rougher.</source>
        <translation>Multipliziert den Reflexionsgrad einer beleuchteten Stufe. Ein kleineres Alpha macht sie rauer.</translation>
    </message>
    <message>
        <source>Shifts a lit stage&apos;s images as if the dark parts lay deeper.</source>
        <translation>Verschiebt die Bilder einer beleuchteten Stufe, als lägen die dunklen Teile tiefer.</translation>
    </message>
    <message>
        <source>The channel that holds the height.</source>
        <translation>Der Kanal, der die Höhe enthält.</translation>
    </message>
    <message>
        <source>How deep black lies, in image widths.</source>
        <translation>Wie tief Schwarz liegt, in Bildbreiten.</translation>
    </message>
    <message>
        <source>Fades the stage where it meets opaque surfaces, for smoke and flame.</source>
        <translation>Blendet die Stufe aus, wo sie auf undurchsichtige Oberflächen trifft, für Rauch und Flammen.</translation>
    </message>
    <message>
        <source>The gap over which it fades, in world units.</source>
        <translation>Der Abstand, über den sie ausblendet, in Welteinheiten.</translation>
    </message>
    <message>
        <source>What is added to the gap.</source>
        <translation>Was zum Abstand addiert wird.</translation>
    </message>
    <message>
        <source>What a pixel becomes as it fades.</source>
        <translation>Wozu ein Pixel beim Ausblenden wird.</translation>
    </message>
    <message>
        <source>Draws fog right after this stage, so that later stages shine through it.</source>
        <translation>Zeichnet den Nebel gleich nach dieser Stufe, sodass spätere Stufen hindurchscheinen.</translation>
    </message>
    <message>
        <source>A wave starts with its shape, such as &apos;sin&apos;.</source>
        <translation>Eine Welle beginnt mit ihrer Form, etwa „sin“.</translation>
    </message>
    <message>
        <source>The map tools do not know &apos;%1&apos;, so this line does nothing.</source>
        <translation>Die Map-Werkzeuge kennen „%1“ nicht, daher bewirkt diese Zeile nichts.</translation>
    </message>
    <message>
        <source>A level aims a camera through this portal, but without &apos;alphaGen portal&apos; and a range the game never shows its view.</source>
        <translation>Ein Level richtet eine Kamera durch dieses Portal, aber ohne „alphaGen portal“ mit einer Reichweite zeigt das Spiel ihr Bild nie.</translation>
    </message>
    <message>
        <source>This block has no name, and lies in no material.</source>
        <translation>Dieser Block hat keinen Namen und liegt in keinem Material.</translation>
    </message>
    <message>
        <source>The &apos;//&apos; above hides only its own line: put &apos;/*&apos; and &apos;*/&apos; around a whole material to turn it off.</source>
        <translation>Das „//“ darüber verbirgt nur seine eigene Zeile: Setzen Sie „/*“ und „*/“ um ein ganzes Material, um es abzuschalten.</translation>
    </message>
    <message>
        <source>across</source>
        <translation>waagerecht</translation>
    </message>
    <message>
        <source>down</source>
        <translation>senkrecht</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>Glanzgrad</translation>
    </message>
    <message>
        <source>Multiplies that part of the colour. A number is previewed, an expression is not.</source>
        <translation>Multipliziert diesen Teil der Farbe. Eine Zahl erscheint in der Vorschau, ein Ausdruck nicht.</translation>
    </message>
    <message>
        <source>An image that shines by itself, whatever the light.</source>
        <translation>Ein Bild, das von selbst leuchtet, unabhängig vom Licht.</translation>
    </message>
    <message>
        <source>The surface&apos;s colour, which is lit pixel by pixel.</source>
        <translation>Die Farbe der Oberfläche, die Pixel für Pixel beleuchtet wird.</translation>
    </message>
    <message>
        <source>The height of the surface, from black to white.</source>
        <translation>Die Höhe der Oberfläche, von Schwarz bis Weiß.</translation>
    </message>
    <message>
        <source>This line names the same image as &apos;%1&apos; above it, which can go.</source>
        <translation>Diese Zeile nennt dasselbe Bild wie „%1“ darüber, das entfallen kann.</translation>
    </message>
    <message>
        <source>The distance must be above 0.</source>
        <translation>Die Entfernung muss über 0 liegen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a distance above 0, and a bias.</source>
        <translation>„%1“ braucht eine Entfernung über 0 und einen Versatz.</translation>
    </message>
    <message>
        <source>The game looks for a sky box named &apos;%1&apos;, finds none and draws none. &apos;-&apos; says that directly.</source>
        <translation>Das Spiel sucht eine Skybox namens „%1“, findet keine und zeichnet keine. „-“ sagt das direkt.</translation>
    </message>
    <message>
        <source>Divide by 255</source>
        <translation>Durch 255 teilen</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>In CNQ3, fades smoke or flame where it meets other surfaces. Other engines skip the line.</source>
        <translation>Blendet in CNQ3 Rauch oder Flammen aus, wo sie auf andere Oberflächen treffen. Andere Engines überspringen die Zeile.</translation>
    </message>
    <message>
        <source>For a depth fade, no stage may write depth.</source>
        <translation>Für eine Tiefenausblendung darf keine Stufe Tiefe schreiben.</translation>
    </message>
    <message>
        <source>For a depth fade, the material must be sorted after opaque ones.</source>
        <translation>Für eine Tiefenausblendung muss das Material nach den undurchsichtigen sortiert sein.</translation>
    </message>
    <message>
        <source>Give &apos;%1&apos; a line of its own</source>
        <translation>„%1“ in eine eigene Zeile setzen</translation>
    </message>
    <message>
        <source>Is &apos;%1&apos; missing before it?</source>
        <translation>Fehlt davor „%1“?</translation>
    </message>
    <message>
        <source>%1 is lit pixel by pixel, which this target cannot do. It gets plain light, with no bumps or highlights.</source>
        <translation>%1 wird Pixel für Pixel beleuchtet, was diese Zielplattform nicht kann. Es erhält einfaches Licht, ohne Unebenheiten und Glanzlichter.</translation>
    </message>
    <message>
        <source>%1 fades by depth, which this target cannot do. It meets other surfaces in a hard edge.</source>
        <translation>%1 blendet nach Tiefe aus, was diese Zielplattform nicht kann. Es trifft mit harter Kante auf andere Oberflächen.</translation>
    </message>
    <message>
        <source>%1 has a blurred glow, which this target leaves out.</source>
        <translation>%1 hat ein weiches Leuchten, das diese Zielplattform weglässt.</translation>
    </message>
    <message>
        <source>The game has no sky named %1.</source>
        <translation>Das Spiel hat keinen Himmel namens %1.</translation>
    </message>
    <message>
        <source>The game does not accept the sky %1, so it cannot be the backdrop.</source>
        <translation>Das Spiel akzeptiert den Himmel %1 nicht, daher kann er nicht der Hintergrund sein.</translation>
    </message>
    <message>
        <source>%1 is not a sky, so it cannot be the backdrop.</source>
        <translation>%1 ist kein Himmel und kann daher nicht der Hintergrund sein.</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 objects.</source>
        <translation>Eine Szene fasst höchstens %1 Objekte.</translation>
    </message>
    <message>
        <source>A scene can hold at most %1 lights.</source>
        <translation>Eine Szene fasst höchstens %1 Lichter.</translation>
    </message>
    <message>
        <source>A scene&apos;s plumes can hold at most %1 particles in all.</source>
        <translation>Die Rauchsäulen einer Szene fassen zusammen höchstens %1 Partikel.</translation>
    </message>
    <message>
        <source>The vertex and entity colour, for materials that use one.</source>
        <translation>Die Vertex- und Entity-Farbe, für Materialien, die eine verwenden.</translation>
    </message>
    <message>
        <source>Tints the light on the shape. Its opacity is the vertices&apos; alpha.</source>
        <translation>Tönt das Licht auf der Form. Die Deckkraft ist das Alpha der Vertices.</translation>
    </message>
    <message>
        <source>The light&apos;s colour.</source>
        <translation>Die Farbe des Lichts.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>How often the texture repeats, across and down.</source>
        <translation>Wie oft sich die Textur wiederholt, waagerecht und senkrecht.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width and height.</source>
        <translation>Breite und Höhe.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Another number gives another shape.</source>
        <translation>Eine andere Zahl ergibt eine andere Form.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>A material, an image or a RoQ video. Without one it is a plain rectangle.</source>
        <translation>Ein Material, ein Bild oder ein RoQ-Video. Ohne Angabe ist es ein einfarbiges Rechteck.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Along its own X, Y and Z.</source>
        <translation>Entlang der eigenen Achsen X, Y und Z.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>1 is the model&apos;s own size.</source>
        <translation>1 ist die eigene Größe des Modells.</translation>
    </message>
    <message>
        <source>Half of the sprite&apos;s width.</source>
        <translation>Die halbe Breite des Sprites.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>How far the particles rise.</source>
        <translation>Wie hoch die Partikel steigen.</translation>
    </message>
    <message>
        <source>Half of a particle&apos;s width, at the top.</source>
        <translation>Die halbe Breite eines Partikels, ganz oben.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>How many are in the air at once.</source>
        <translation>Wie viele zugleich in der Luft sind.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>The seconds that a particle takes to rise.</source>
        <translation>Wie viele Sekunden ein Partikel zum Aufsteigen braucht.</translation>
    </message>
    <message>
        <source>How far the light reaches.</source>
        <translation>Wie weit das Licht reicht.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>A light brightens surfaces, or is a glowing sphere (flash blend), or both.</source>
        <translation>Ein Licht erhellt Oberflächen, ist eine leuchtende Kugel (Flash Blend) oder beides.</translation>
    </message>
    <message>
        <source>A material or an image. Without one, a plain material stands in.</source>
        <translation>Ein Material oder ein Bild. Ohne Angabe springt ein schlichtes Material ein.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>An MD3, MDC, IQM or Ghoul 2 file. A part of a player brings the other two.</source>
        <translation>Eine MD3-, MDC-, IQM- oder Ghoul-2-Datei. Ein Teil einer Spielerfigur bringt die beiden anderen mit.</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>A skin file, if the model needs one.</source>
        <translation>Eine Skin-Datei, falls das Modell eine braucht.</translation>
    </message>
    <message>
        <source>Replaces all of the model&apos;s own materials.</source>
        <translation>Ersetzt alle eigenen Materialien des Modells.</translation>
    </message>
    <message>
        <source>X, Y and Z in the game&apos;s units. Z is up, and the floor is at 0.</source>
        <translation>X, Y und Z in den Einheiten des Spiels. Z zeigt nach oben, und der Boden liegt bei 0.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Pitch, yaw and roll in degrees.</source>
        <translation>Nick-, Gier- und Rollwinkel in Grad.</translation>
    </message>
    <message>
        <source>2D only</source>
        <translation>Nur 2D</translation>
    </message>
    <message>
        <source>Shows only the pictures, over a checker.</source>
        <translation>Zeigt nur die 2D-Bilder, über einem Schachbrettmuster.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>The chequered room; under a sky, its floor.</source>
        <translation>Der karierte Raum; unter einem Himmel nur sein Boden.</translation>
    </message>
    <message>
        <source>A sky material as the backdrop.</source>
        <translation>Ein Himmelsmaterial als Hintergrund.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Scales the lightmaps and the light grid. Dim them to judge dynamic lights.</source>
        <translation>Skaliert die Lightmaps und das Lichtgitter. Dunkeln Sie sie ab, um dynamische Lichter zu beurteilen.</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Bloom</translation>
    </message>
    <message>
        <source>Lets bright pixels glow.</source>
        <translation>Lässt helle Pixel leuchten.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Only what is brighter than this glows. 0 is black and 1 is white.</source>
        <translation>Nur was heller ist als dies, leuchtet. 0 ist Schwarz, 1 ist Weiß.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How much of the glow is added.</source>
        <translation>Wie viel von dem Leuchten addiert wird.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a number from %2 to %3.</source>
        <translation>„%1“ nimmt eine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a list of %2 numbers, each from %3 to %4.</source>
        <translation>„%1“ nimmt eine Liste von %2 Zahlen, jede von %3 bis %4.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a text in quotes, of at most %2 bytes.</source>
        <translation>„%1“ nimmt Text in Anführungszeichen mit höchstens %2 Bytes.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes true or false.</source>
        <translation>„%1“ nimmt true oder false.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a whole number from %2 to %3.</source>
        <translation>„%1“ nimmt eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a colour such as &quot;#ff8000&quot;, or with its opacity &quot;#ff800080&quot;.</source>
        <translation>„%1“ nimmt eine Farbe wie &quot;#ff8000&quot; oder, mit Deckkraft, &quot;#ff800080&quot;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes one of: %2.</source>
        <translation>„%1“ nimmt einen dieser Werte: %2.</translation>
    </message>
    <message>
        <source>A scene file starts with the lines &apos;format = &quot;%1&quot;&apos; and &apos;version = %2&apos;.</source>
        <translation>Eine Szenendatei beginnt mit den Zeilen „format = &quot;%1&quot;“ und „version = %2“.</translation>
    </message>
    <message>
        <source>This scene has version %1, but this Lacquer reads only version %2.</source>
        <translation>Diese Szene hat Version %1, aber dieses Lacquer liest nur Version %2.</translation>
    </message>
    <message>
        <source>There is no key &apos;%1&apos; here. Did you mean &apos;%2&apos;?</source>
        <translation>Hier gibt es keinen Schlüssel „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no key &apos;%1&apos; here. The keys are: %2.</source>
        <translation>Hier gibt es keinen Schlüssel „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a table, which starts with [%1].</source>
        <translation>„%1“ ist eine Tabelle, die mit [%1] beginnt.</translation>
    </message>
    <message>
        <source>Each object starts with [[object]].</source>
        <translation>Jedes Objekt beginnt mit [[object]].</translation>
    </message>
    <message>
        <source>An object needs a &apos;kind&apos;, which is one of: %1.</source>
        <translation>Ein Objekt braucht „kind“ mit einem dieser Werte: %1.</translation>
    </message>
    <message>
        <source>The images of this view are too large together: the limit is %1 million pixels.</source>
        <translation>Die Bilder dieser Ansicht sind zusammen zu groß: Erlaubt sind %1 Millionen Pixel.</translation>
    </message>
    <message>
        <source>The images of one material are too large together: the limit is %1 million pixels.</source>
        <translation>Die Bilder eines Materials sind zusammen zu groß: Erlaubt sind %1 Millionen Pixel.</translation>
    </message>
    <message>
        <source>On the Surfaces</source>
        <translation>Auf den Oberflächen</translation>
    </message>
    <message>
        <source>Glowing Sphere (Flash Blend)</source>
        <translation>Leuchtende Kugel (Flash Blend)</translation>
    </message>
    <message>
        <source>Surfaces and Sphere</source>
        <translation>Oberflächen und Kugel</translation>
    </message>
    <message>
        <source>Cut-out</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>A surfaceParm is unknown to the game and the map compiler.</source>
        <translation>Ein surfaceParm ist weder dem Spiel noch dem Map-Compiler bekannt.</translation>
    </message>
    <message>
        <source>Start a list beside this script</source>
        <translation>Neben diesem Skript eine Liste anlegen</translation>
    </message>
    <message>
        <source>%1 cannot be packed: a script for %2 cannot say its value of &apos;%3&apos;.</source>
        <translation>%1 lässt sich nicht packen: Ein Skript für %2 kann seinen Wert von „%3“ nicht ausdrücken.</translation>
    </message>
    <message>
        <source>The game uses &apos;sin&apos;, and each number shifts one place to the left.</source>
        <translation>Das Spiel nimmt „sin“, und jede Zahl rückt eine Stelle nach links.</translation>
    </message>
    <message>
        <source>Neither the game nor the map compiler knows the flag &apos;%1&apos;, unless a mod adds it.</source>
        <translation>Weder das Spiel noch der Map-Compiler kennt das Flag „%1“, sofern keine Mod es hinzufügt.</translation>
    </message>
    <message>
        <source>Plays clamped images once, and holds the last.</source>
        <translation>Spielt nicht gekachelte Bilder einmal ab und bleibt beim letzten.</translation>
    </message>
    <message>
        <source>Makes the usual stages for an image, lit as its use requires. Without an image, the material&apos;s name is taken.</source>
        <translation>Erzeugt die üblichen Stufen für ein Bild, je nach Verwendung beleuchtet. Ohne Bild wird der Materialname genommen.</translation>
    </message>
    <message>
        <source>Clear close up and opaque at that range, which is also how far a portal shows its view.</source>
        <translation>Aus der Nähe klar und in dieser Entfernung undurchsichtig; so weit zeigt auch ein Portal sein Bild.</translation>
    </message>
    <message>
        <source>A reflection for horizontal surfaces, such as water.</source>
        <translation>Eine Spiegelung für waagerechte Oberflächen wie Wasser.</translation>
    </message>
    <message>
        <source>For a depth fade, all stages must blend alike: add, blend or filter.</source>
        <translation>Für eine Tiefenausblendung müssen alle Stufen gleich mischen: add, blend oder filter.</translation>
    </message>
    <message>
        <source>It has a lit stage, which only the dialects gl2 and daemon have.</source>
        <translation>Es hat eine beleuchtete Stufe, die es nur in den Dialekten gl2 und daemon gibt.</translation>
    </message>
    <message>
        <source>Write &apos;%1&apos; as one word.</source>
        <translation>Schreiben Sie „%1“ als ein Wort.</translation>
    </message>
    <message>
        <source>Its top left corner, on a screen of 640 by 480.</source>
        <translation>Die linke obere Ecke, auf einem Bildschirm von 640 mal 480.</translation>
    </message>
    <message>
        <source>%1 has no stage, so the game draws its dark grid.</source>
        <translation>%1 hat keine Stufe, daher zeichnet das Spiel sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>%1 has neither a script nor an image, so the game draws its dark grid.</source>
        <translation>%1 hat weder Skript noch Bild, daher zeichnet das Spiel sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>%1 needs the image %2, which is missing, so the game draws its dark grid.</source>
        <translation>%1 braucht das fehlende Bild %2, daher zeichnet das Spiel sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>The game rejects the script of %1 and draws its dark grid.</source>
        <translation>Das Spiel lehnt das Skript von %1 ab und zeichnet sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>The game draws its dark grid in place of %1.</source>
        <translation>Das Spiel zeichnet statt %1 sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>A script for %1 cannot say this value, so the game cannot have this material.</source>
        <translation>Ein Skript für %1 kann diesen Wert nicht ausdrücken, daher kann das Spiel dieses Material nicht haben.</translation>
    </message>
    <message>
        <source>It exists already.</source>
        <translation>Die Datei gibt es schon.</translation>
    </message>
    <message>
        <source>Another program has changed it.</source>
        <translation>Ein anderes Programm hat die Datei geändert.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not an ordinary file.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>%1 is what the result is made from, and is not replaced. Choose another name.</source>
        <translation>Aus %1 wird das Ergebnis gemacht, daher wird es nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is left as it is.</source>
        <translation>%1 bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>%1 would lose to %2, because the name that is later in the alphabet wins. Call it %3.</source>
        <translation>%1 würde gegen %2 verlieren, denn der Name, der im Alphabet später kommt, gewinnt. Nennen Sie es %3.</translation>
    </message>
    <message>
        <source>A blended stage writes depth without an alpha test, and hides the glass behind its clear parts.</source>
        <translation>Eine mischende Stufe schreibt Tiefe ohne Alphatest und verdeckt das Glas hinter ihren durchsichtigen Teilen.</translation>
    </message>
    <message>
        <source>Lacquer did not write it, or it has been changed since.</source>
        <translation>Lacquer hat die Datei nicht geschrieben, oder sie wurde seither geändert.</translation>
    </message>
    <message>
        <source>It holds %1, which cannot be written this time.</source>
        <translation>Die Datei enthält %1, das diesmal nicht geschrieben werden kann.</translation>
    </message>
    <message>
        <source>The game would no longer find its definition of %1, because of a fault in the braces or comments of a script. Mend that first.</source>
        <translation>Das Spiel würde seine Definition von %1 nicht mehr finden, weil Klammern oder Kommentare eines Skripts fehlerhaft sind. Beheben Sie das zuerst.</translation>
    </message>
    <message>
        <source>A pk3 cannot hide the loose scripts beside it, and with those the game would use the wrong definition of %1. Override into their folder instead.</source>
        <translation>Ein pk3 kann die losen Skripte neben sich nicht verdecken, und mit diesen würde das Spiel die falsche Definition von %1 verwenden. Überschreiben Sie stattdessen in deren Ordner.</translation>
    </message>
    <message>
        <source>The game would not read %1 there, because %2 is stronger and has one too.</source>
        <translation>Das Spiel würde %1 dort nicht lesen, denn %2 ist stärker und hat auch eines.</translation>
    </message>
    <message>
        <source>The game cannot read %1 as it is now, and would lose its other materials. Mend its braces first, or keep your text with Save As.</source>
        <translation>Das Spiel kann %1 so nicht lesen und würde dessen andere Materialien verlieren. Berichtigen Sie zuerst die Klammern, oder sichern Sie Ihren Text mit „Speichern unter“.</translation>
    </message>
    <message>
        <source>It is no patch of Lacquer&apos;s.</source>
        <translation>Die Datei ist kein Patch von Lacquer.</translation>
    </message>
    <message>
        <source>The game reads %1 in place of this file. Make this change there, or keep your text with Save As.</source>
        <translation>Das Spiel liest %1 anstelle dieser Datei. Machen Sie die Änderung dort, oder sichern Sie Ihren Text mit „Speichern unter“.</translation>
    </message>
    <message>
        <source>The game has a material named %1 already.</source>
        <translation>Das Spiel hat schon ein Material namens %1.</translation>
    </message>
    <message>
        <source>This overrides the base game&apos;s %1, in every level of whoever has the pk3. To change it in this level only, give it a name of its own.</source>
        <translation>Dies überschreibt %1 des Basisspiels, in jedem Level bei jedem, der das pk3 hat. Um es nur in diesem Level zu ändern, geben Sie ihm einen eigenen Namen.</translation>
    </message>
    <message>
        <source>This stage blends and writes depth without an alpha test, so its clear parts hide the glass, water and smoke behind them. Give it an alpha test, or let it not write depth.</source>
        <translation>Diese Stufe mischt und schreibt Tiefe ohne Alphatest, daher verdecken ihre durchsichtigen Teile Glas, Wasser und Rauch dahinter. Geben Sie ihr einen Alphatest, oder lassen Sie sie keine Tiefe schreiben.</translation>
    </message>
    <message>
        <source>A patch belongs in the game&apos;s strongest folder, which is %1.</source>
        <translation>Ein Patch gehört in den stärksten Ordner des Spiels, also %1.</translation>
    </message>
    <message>
        <source>The real game complained of a material, in Test in Game.</source>
        <translation>Das echte Spiel hat sich bei „Im Spiel testen“ über ein Material beschwert.</translation>
    </message>
    <message>
        <source>The game says: %1</source>
        <translation>Das Spiel meldet: %1</translation>
    </message>
    <message>
        <source>Lacquer found no program that plays this game.</source>
        <translation>Lacquer hat kein Programm gefunden, das dieses Spiel spielt.</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 ist kein Programm.</translation>
    </message>
    <message>
        <source>The game will show &apos;%1&apos; differently: no script can say its &apos;%2&apos;.</source>
        <translation>Das Spiel wird „%1“ anders zeigen: Kein Skript kann sein „%2“ ausdrücken.</translation>
    </message>
    <message>
        <source>Lacquer cannot make a room for %1. Choose a level.</source>
        <translation>Lacquer kann für %1 keinen Raum bauen. Wählen Sie ein Level.</translation>
    </message>
    <message>
        <source>The game has no material or image named %1.</source>
        <translation>Das Spiel hat kein Material und kein Bild namens %1.</translation>
    </message>
    <message>
        <source>%1 does not use the material %2.</source>
        <translation>%1 verwendet das Material %2 nicht.</translation>
    </message>
    <message>
        <source>Cannot make the link %1: %2</source>
        <translation>Der Link %1 kann nicht angelegt werden: %2</translation>
    </message>
    <message>
        <source>The game would read a part of the path %1 as a command.</source>
        <translation>Das Spiel würde einen Teil des Pfads %1 als Befehl lesen.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>%1 reads no .pk3dir folders, so it cannot see your loose files. Choose a newer engine, such as ioquake3.</source>
        <translation>%1 liest keine .pk3dir-Ordner und sieht daher Ihre losen Dateien nicht. Wählen Sie eine neuere Engine, etwa ioquake3.</translation>
    </message>
    <message>
        <source>The game ended with an error, and did not say why.</source>
        <translation>Das Spiel endete mit einem Fehler, ohne den Grund zu nennen.</translation>
    </message>
    <message>
        <source>The game ended with an error. Its last words: %1</source>
        <translation>Das Spiel endete mit einem Fehler. Seine letzte Meldung: %1</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>Name the mod&apos;s folder %1, and not the folder of its scripts.</source>
        <translation>Geben Sie den Ordner der Mod an, %1, und nicht den Ordner ihrer Skripte.</translation>
    </message>
    <message>
        <source>The game has an image %1 too. Give yours a name of its own.</source>
        <translation>Das Spiel hat auch ein Bild %1. Geben Sie Ihrem einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The game would not read %1.</source>
        <translation>Das Spiel würde %1 nicht lesen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a list of texts in quotes.</source>
        <translation>„%1“ erwartet eine Liste von Texten in Anführungszeichen.</translation>
    </message>
    <message>
        <source>&apos;dialect&apos; takes the name of one, such as &quot;q3&quot;.</source>
        <translation>„dialect“ erwartet den Namen eines Dialekts, etwa &quot;q3&quot;.</translation>
    </message>
    <message>
        <source>&apos;engine&apos; takes a program&apos;s name without a folder, such as &quot;ioquake3&quot;.</source>
        <translation>„engine“ erwartet den Namen eines Programms ohne Ordner, etwa &quot;ioquake3&quot;.</translation>
    </message>
    <message>
        <source>Cannot read line %1 of %2.</source>
        <translation>Zeile %1 von %2 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 turns off &apos;%2&apos;, but there is no such check.</source>
        <translation>%1 schaltet „%2“ ab, aber diese Prüfung gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 names the base game %2, which does not exist.</source>
        <translation>%1 nennt das Basisspiel %2, das nicht existiert.</translation>
    </message>
    <message>
        <source>lacquer.toml names %1, which is no engine that Lacquer knows. Choose the program yourself.</source>
        <translation>lacquer.toml nennt %1, aber das ist keine Engine, die Lacquer kennt. Wählen Sie das Programm selbst.</translation>
    </message>
    <message>
        <source>The game reads the format %1, but Lacquer cannot decode it.</source>
        <translation>Das Spiel liest das Format %1, aber Lacquer kann es nicht dekodieren.</translation>
    </message>
    <message>
        <source>Lacquer cannot decode the format %1.</source>
        <translation>Lacquer kann das Format %1 nicht dekodieren.</translation>
    </message>
    <message>
        <source>It is a TGA with a palette.</source>
        <translation>Es ist eine TGA-Datei mit Palette.</translation>
    </message>
    <message>
        <source>It is a grey TGA with run-length compression.</source>
        <translation>Es ist eine graue TGA-Datei mit Lauflängenkompression.</translation>
    </message>
    <message>
        <source>It is a top-down TGA with run-length compression.</source>
        <translation>Es ist eine von oben nach unten gespeicherte TGA-Datei mit Lauflängenkompression.</translation>
    </message>
    <message>
        <source>It is a JPEG in CMYK colours.</source>
        <translation>Es ist eine JPEG-Datei in CMYK-Farben.</translation>
    </message>
    <message>
        <source>It is a progressive JPEG.</source>
        <translation>Es ist eine progressive JPEG-Datei.</translation>
    </message>
    <message>
        <source>It is a grey PNG, or one with a palette.</source>
        <translation>Es ist eine graue PNG-Datei oder eine mit Palette.</translation>
    </message>
    <message>
        <source>It is a PCX file.</source>
        <translation>Es ist eine PCX-Datei.</translation>
    </message>
    <message>
        <source>Its extension is not that of an image.</source>
        <translation>Die Endung ist nicht die eines Bildes.</translation>
    </message>
    <message>
        <source>It is %1×%2 pixels, and the sides must be powers of two.</source>
        <translation>Es hat %1×%2 Pixel, und die Seiten müssen Zweierpotenzen sein.</translation>
    </message>
    <message>
        <source>The game goes on as if the file were not there.</source>
        <translation>Das Spiel fährt fort, als gäbe es die Datei nicht.</translation>
    </message>
    <message>
        <source>The game goes without the image, and tries no other format.</source>
        <translation>Das Spiel bleibt ohne das Bild und versucht kein anderes Format.</translation>
    </message>
    <message>
        <source>No level that uses it loads.</source>
        <translation>Kein Level, das es verwendet, wird geladen.</translation>
    </message>
    <message>
        <source>The game quits when it loads the file.</source>
        <translation>Das Spiel beendet sich, wenn es die Datei lädt.</translation>
    </message>
    <message>
        <source>It is damaged, cut short or an animation.</source>
        <translation>Es ist beschädigt, abgeschnitten oder eine Animation.</translation>
    </message>
    <message>
        <source>%1 needs the package %2, which the game does not have.</source>
        <translation>%1 braucht das Paket %2, das dem Spiel fehlt.</translation>
    </message>
    <message>
        <source>A line holds the name of a package, and may hold its version.</source>
        <translation>Eine Zeile enthält den Namen eines Pakets und wahlweise seine Version.</translation>
    </message>
    <message>
        <source>%1 finds %2 only if the extension is written.</source>
        <translation>%1 findet %2 nur, wenn die Endung ausgeschrieben ist.</translation>
    </message>
    <message>
        <source>%1 cannot use %2.</source>
        <translation>%1 kann %2 nicht verwenden.</translation>
    </message>
    <message>
        <source>%1 does not read the format of %2. Save it as a TGA.</source>
        <translation>%1 liest das Format von %2 nicht. Speichern Sie es als TGA.</translation>
    </message>
    <message>
        <source>%1 deletes %2 from the disk when it starts, because its name is not plain ASCII. Rename it.</source>
        <translation>%1 löscht %2 beim Start von der Festplatte, weil der Name nicht reines ASCII ist. Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>Between scripts with different names, the one in the weaker source wins.</source>
        <translation>Von Skripten mit verschiedenen Namen gewinnt das in der schwächeren Quelle.</translation>
    </message>
    <message>
        <source>Between scripts with different names, the one in the stronger source wins.</source>
        <translation>Von Skripten mit verschiedenen Namen gewinnt das in der stärkeren Quelle.</translation>
    </message>
    <message>
        <source>Within one pk3, the script that comes first in its directory wins.</source>
        <translation>Innerhalb eines pk3 gewinnt das Skript, das in seinem Verzeichnis zuerst steht.</translation>
    </message>
    <message>
        <source>Within one folder, the script whose name comes first wins, and capitals come first.</source>
        <translation>Innerhalb eines Ordners gewinnt das Skript, dessen Name zuerst kommt; Großbuchstaben kommen zuerst.</translation>
    </message>
    <message>
        <source>A script whose name ends in %1 beats all others.</source>
        <translation>Ein Skript, dessen Name auf %1 endet, schlägt alle anderen.</translation>
    </message>
    <message>
        <source>The script whose file name comes first in the alphabet wins, wherever it lies.</source>
        <translation>Es gewinnt das Skript, dessen Dateiname im Alphabet zuerst kommt, wo es auch liegt.</translation>
    </message>
    <message>
        <source>The script whose file name comes last in the alphabet wins, wherever it lies.</source>
        <translation>Es gewinnt das Skript, dessen Dateiname im Alphabet zuletzt kommt, wo es auch liegt.</translation>
    </message>
    <message>
        <source>In this engine it is a matter of chance which script wins.</source>
        <translation>In dieser Engine ist es Zufall, welches Skript gewinnt.</translation>
    </message>
    <message>
        <source>An earlier material shares this name&apos;s place in the engine&apos;s table, and then the definition that is read last wins.</source>
        <translation>Ein früheres Material belegt denselben Platz in der Tabelle der Engine, und dann gewinnt die zuletzt gelesene Definition.</translation>
    </message>
    <message>
        <source>Within one file, the last definition wins.</source>
        <translation>Innerhalb einer Datei gewinnt die letzte Definition.</translation>
    </message>
    <message>
        <source>The first definition of a script beats all others, and of two such the one in the stronger source wins.</source>
        <translation>Die erste Definition eines Skripts schlägt alle anderen, und von zwei solchen gewinnt die in der stärkeren Quelle.</translation>
    </message>
    <message>
        <source>&apos;also_check&apos; takes a list of dialects, such as [&quot;quake3e&quot;, &quot;cnq3&quot;].</source>
        <translation>„also_check“ erwartet eine Liste von Dialekten, etwa [&quot;quake3e&quot;, &quot;cnq3&quot;].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no key. The keys are %2.</source>
        <translation>„%1“ ist kein Schlüssel. Die Schlüssel sind %2.</translation>
    </message>
    <message>
        <source>Cannot read %1 in %2: it has a password, or is neither stored nor deflated.</source>
        <translation>%1 in %2 lässt sich nicht lesen: Die Datei hat ein Passwort oder ist weder unkomprimiert noch mit Deflate gepackt.</translation>
    </message>
    <message>
        <source>Cannot write %1: another program, such as the game, has it open.</source>
        <translation>%1 kann nicht geschrieben werden: Ein anderes Programm, etwa das Spiel, hat die Datei geöffnet.</translation>
    </message>
    <message>
        <source>%1 would not read a package named %2.</source>
        <translation>%1 würde ein Paket namens %2 nicht lesen.</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1 enthält %2.</translation>
    </message>
    <message>
        <source>The name %1 is one of that game&apos;s.</source>
        <translation>Der Name %1 gehört zu diesem Spiel.</translation>
    </message>
    <message>
        <source>The game is %1.</source>
        <translation>Das Spiel ist %1.</translation>
    </message>
    <message>
        <source>Its installation has the program %1.</source>
        <translation>Seine Installation enthält das Programm %1.</translation>
    </message>
    <message>
        <source>%1 is %2×%3 pixels, and the game has room only for a video of %4×%4.</source>
        <translation>%1 hat %2×%3 Pixel, und das Spiel hat nur Platz für ein Video von %4×%4.</translation>
    </message>
    <message>
        <source>%1 has changed since it was checked.</source>
        <translation>%1 hat sich seit der Prüfung geändert.</translation>
    </message>
    <message>
        <source>The engine deletes a script whose file name is not ASCII.</source>
        <translation>Die Engine löscht ein Skript, dessen Dateiname nicht ASCII ist.</translation>
    </message>
    <message>
        <source>Another engine that is checked for uses another definition, or finds none.</source>
        <translation>Eine andere mitgeprüfte Engine verwendet eine andere Definition oder findet keine.</translation>
    </message>
    <message>
        <source>Only one of two engines can use a material.</source>
        <translation>Nur eine von zwei Engines kann ein Material verwenden.</translation>
    </message>
    <message>
        <source>Another engine reads another image file, or treats it differently.</source>
        <translation>Eine andere Engine liest eine andere Bilddatei oder behandelt sie anders.</translation>
    </message>
    <message>
        <source>Another engine compiles a material differently.</source>
        <translation>Eine andere Engine kompiliert ein Material anders.</translation>
    </message>
    <message>
        <source>A pasted character only looks like a minus, a space, a quote or a Latin letter.</source>
        <translation>Ein eingefügtes Zeichen sieht nur aus wie ein Minus, ein Leerzeichen, ein Anführungszeichen oder ein lateinischer Buchstabe.</translation>
    </message>
    <message>
        <source>An image is damaged, or of a kind or size that the engine refuses.</source>
        <translation>Ein Bild ist beschädigt oder hat eine Art oder Größe, die die Engine ablehnt.</translation>
    </message>
    <message>
        <source>A TGA is stored from the top, and the engine turns it over.</source>
        <translation>Eine TGA ist von oben gespeichert, und die Engine dreht sie um.</translation>
    </message>
    <message>
        <source>An image works here, but not in the game&apos;s original engine.</source>
        <translation>Ein Bild funktioniert hier, aber nicht in der ursprünglichen Engine des Spiels.</translation>
    </message>
    <message>
        <source>The engine resamples an image, because of its size.</source>
        <translation>Die Engine skaliert ein Bild wegen seiner Größe.</translation>
    </message>
    <message>
        <source>A stage blends or cuts out by an alpha channel that its image lacks.</source>
        <translation>Eine Stufe mischt oder stanzt nach einem Alphakanal, den ihr Bild nicht hat.</translation>
    </message>
    <message>
        <source>An image of the same name in another format wins, or two names share one image.</source>
        <translation>Ein gleichnamiges Bild in einem anderen Format gewinnt, oder zwei Namen teilen sich ein Bild.</translation>
    </message>
    <message>
        <source>A level, model or skin names a material that has neither a script nor an image.</source>
        <translation>Ein Level, Modell oder Skin nennt ein Material, das weder Skript noch Bild hat.</translation>
    </message>
    <message>
        <source>A level names a model, sound or other file that does not exist.</source>
        <translation>Ein Level nennt ein Modell, einen Klang oder eine andere Datei, die nicht existiert.</translation>
    </message>
    <message>
        <source>The game on Linux does not find a loose file, because of its capitals.</source>
        <translation>Das Spiel findet unter Linux eine lose Datei wegen ihrer Großbuchstaben nicht.</translation>
    </message>
    <message>
        <source>A level is damaged, or in another game&apos;s format.</source>
        <translation>Ein Level ist beschädigt oder hat das Format eines anderen Spiels.</translation>
    </message>
    <message>
        <source>A model is damaged, or too large for the engine.</source>
        <translation>Ein Modell ist beschädigt oder zu groß für die Engine.</translation>
    </message>
    <message>
        <source>A skin has no line for a surface of its model.</source>
        <translation>Ein Skin hat keine Zeile für eine Oberfläche seines Modells.</translation>
    </message>
    <message>
        <source>An external lightmap does not exist.</source>
        <translation>Eine externe Lightmap existiert nicht.</translation>
    </message>
    <message>
        <source>An external lightmap is never opened, or is not the level&apos;s.</source>
        <translation>Eine externe Lightmap wird nie geöffnet oder gehört nicht zum Level.</translation>
    </message>
    <message>
        <source>A level or another file has more of something than the engine holds.</source>
        <translation>Ein Level oder eine andere Datei hat von etwas mehr, als die Engine fasst.</translation>
    </message>
    <message>
        <source>An .aas file is from another compile of its level.</source>
        <translation>Eine .aas-Datei stammt von einer anderen Kompilierung ihres Levels.</translation>
    </message>
    <message>
        <source>A package uses a feature of ZIP files that the engine lacks.</source>
        <translation>Ein Paket nutzt eine Eigenschaft von ZIP-Dateien, die der Engine fehlt.</translation>
    </message>
    <message>
        <source>The engine does not open a package, or find its level, under that name.</source>
        <translation>Unter diesem Namen öffnet die Engine ein Paket nicht oder findet sein Level nicht.</translation>
    </message>
    <message>
        <source>A video is damaged, or too large for the engine.</source>
        <translation>Ein Video ist beschädigt oder zu groß für die Engine.</translation>
    </message>
    <message>
        <source>All of a package lies inside one more folder or package.</source>
        <translation>Der ganze Inhalt eines Pakets liegt in einem weiteren Ordner oder Paket.</translation>
    </message>
    <message>
        <source>A path is too long, or has letters that the engine refuses.</source>
        <translation>Ein Pfad ist zu lang oder hat Zeichen, die die Engine ablehnt.</translation>
    </message>
    <message>
        <source>A file takes the place of the base game&apos;s, and so changes its materials and levels.</source>
        <translation>Eine Datei ersetzt die des Basisspiels und ändert so dessen Materialien und Level.</translation>
    </message>
    <message>
        <source>The game takes %1 and %2 for one image, and shows the one that it loads first for both. Rename one.</source>
        <translation>Das Spiel hält %1 und %2 für ein Bild und zeigt für beide das zuerst geladene. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>This stage of %2 blends or cuts out by alpha, but %1 has no alpha channel, so it is treated as solid everywhere. Save it as a TGA of 32 bits.</source>
        <translation>Diese Stufe von %2 mischt oder stanzt nach Alpha, aber %1 hat keinen Alphakanal und gilt daher überall als deckend. Speichern Sie es als TGA mit 32 Bit.</translation>
    </message>
    <message>
        <source>For now nothing names this file.</source>
        <translation>Bisher nennt nichts diese Datei.</translation>
    </message>
    <message>
        <source>Save it as a plain TGA</source>
        <translation>Als einfache TGA speichern</translation>
    </message>
    <message>
        <source>%1 is stored from the top row down, so the game shows it upside down. Save it with its origin at the bottom left.</source>
        <translation>%1 ist von der obersten Zeile an gespeichert, daher zeigt das Spiel es auf dem Kopf. Speichern Sie es mit dem Ursprung unten links.</translation>
    </message>
    <message>
        <source>%1 is a progressive JPEG. It works here, but Quake 3 1.32 quits when it loads one. Save it as a baseline JPEG.</source>
        <translation>%1 ist ein progressives JPEG. Hier funktioniert es, aber Quake 3 1.32 beendet sich beim Laden. Speichern Sie es als Baseline-JPEG.</translation>
    </message>
    <message>
        <source>%1 is a PNG. It works here, but not in %2.</source>
        <translation>%1 ist ein PNG. Hier funktioniert es, aber nicht in %2.</translation>
    </message>
    <message>
        <source>%1 is %2×%3 pixels, so the game resamples it to %4×%5, which blurs it.</source>
        <translation>%1 hat %2×%3 Pixel, daher skaliert das Spiel es auf %4×%5, wodurch es unscharf wird.</translation>
    </message>
    <message>
        <source>The game cannot use %1.</source>
        <translation>Das Spiel kann %1 nicht verwenden.</translation>
    </message>
    <message>
        <source>Players will see %1 in its place.</source>
        <translation>Spieler sehen stattdessen %1.</translation>
    </message>
    <message>
        <source>Players will see %1 of %2, and not %3, because the game tries that format first. Keep only one of the two.</source>
        <translation>Spieler sehen %1 aus %2 und nicht %3, weil das Spiel dieses Format zuerst versucht. Behalten Sie nur eines der beiden.</translation>
    </message>
    <message>
        <source>%1 is only a pointer of Git LFS, and not the file itself. Run &apos;git lfs pull&apos;.</source>
        <translation>%1 ist nur ein Verweis von Git LFS und nicht die Datei selbst. Führen Sie „git lfs pull“ aus.</translation>
    </message>
    <message>
        <source>%1 is in the format %2, which %3 does not load. Dialects that do: %4.</source>
        <translation>%1 hat das Format %2, das %3 nicht lädt. Dialekte, die es laden: %4.</translation>
    </message>
    <message>
        <source>%1 has more than %2 bytes, so the game skips it and the menus lack its levels.</source>
        <translation>%1 hat mehr als %2 Bytes, daher überspringt das Spiel die Datei, und ihre Level fehlen in den Menüs.</translation>
    </message>
    <message>
        <source>The game never opens %1.</source>
        <translation>Das Spiel öffnet %1 nie.</translation>
    </message>
    <message>
        <source>This engine reads no external lightmaps, so %1 is vertex-lit. Compile it with its lightmaps inside.</source>
        <translation>Diese Engine liest keine externen Lightmaps, daher ist %1 vertex-beleuchtet. Kompilieren Sie es mit internen Lightmaps.</translation>
    </message>
    <message>
        <source>If an earlier compile left them, delete them.</source>
        <translation>Falls sie von einer früheren Kompilierung stammen, löschen Sie sie.</translation>
    </message>
    <message>
        <source>%1 has another size than the first lightmap, so the game uses neither it nor any after it.</source>
        <translation>%1 hat eine andere Größe als die erste Lightmap, daher verwendet das Spiel weder sie noch die folgenden.</translation>
    </message>
    <message>
        <source>The game takes every image in this folder for a lightmap, in order of name, and %1 is none of this level&apos;s. Move it, or it may shift the others.</source>
        <translation>Das Spiel hält jedes Bild in diesem Ordner für eine Lightmap, nach Namen geordnet, und %1 ist keine dieses Levels. Verschieben Sie es, sonst kann es die anderen verrücken.</translation>
    </message>
    <message>
        <source>%1 has %2 lightmaps, and the game keeps only %3. The other surfaces lose their shadows.</source>
        <translation>%1 hat %2 Lightmaps, und das Spiel behält nur %3. Die übrigen Oberflächen verlieren ihre Schatten.</translation>
    </message>
    <message>
        <source>%1 has %2 lightmaps, and the game has room for %3, so it does not load. Compile it with coarser ones.</source>
        <translation>%1 hat %2 Lightmaps, und das Spiel hat Platz für %3, daher lädt es nicht. Kompilieren Sie es mit gröberen.</translation>
    </message>
    <message>
        <source>%1 needs %2 images, with its lightmaps, and the game has room for %3, so it does not load.</source>
        <translation>%1 braucht mit seinen Lightmaps %2 Bilder, und das Spiel hat Platz für %3, daher lädt es nicht.</translation>
    </message>
    <message>
        <source>%1 has %2 lightmaps, and Quake 3 1.32 has room for only %3.</source>
        <translation>%1 hat %2 Lightmaps, und Quake 3 1.32 hat nur Platz für %3.</translation>
    </message>
    <message>
        <source>%1 needs %2 materials, one for each lightmap that a name is used with. The game has room for %3, and draws the dark grid for the rest.</source>
        <translation>%1 braucht %2 Materialien, eines für jede Lightmap, mit der ein Name verwendet wird. Das Spiel hat Platz für %3 und zeichnet für den Rest das dunkle Gitter.</translation>
    </message>
    <message>
        <source>%1 has a mesh of %2 vertices or %3 indices, which is too large. The game ends when it comes into view.</source>
        <translation>%1 hat ein Netz mit %2 Vertices oder %3 Indizes, was zu groß ist. Das Spiel endet, sobald es ins Bild kommt.</translation>
    </message>
    <message>
        <source>%1 has a flat surface of %2 vertices. The game keeps %3, and draws them with its dark grid.</source>
        <translation>%1 hat eine ebene Oberfläche mit %2 Vertices. Das Spiel behält %3 und zeichnet sie mit seinem dunklen Gitter.</translation>
    </message>
    <message>
        <source>%1 was not made from this compile of %2, so the game refuses it and there are no bots. Make it again with bspc.</source>
        <translation>%1 wurde nicht aus dieser Kompilierung von %2 erzeugt, daher lehnt das Spiel die Datei ab, und es gibt keine Bots. Erzeugen Sie sie mit bspc neu.</translation>
    </message>
    <message>
        <source>For now no level draws this model.</source>
        <translation>Bisher zeichnet kein Level dieses Modell.</translation>
    </message>
    <message>
        <source>%1 names %2, which has neither a script nor an image, so players will see the dark grid.</source>
        <translation>%1 nennt %2, das weder Skript noch Bild hat, daher sehen Spieler das dunkle Gitter.</translation>
    </message>
    <message>
        <source>The game may misread line %1 of %2.</source>
        <translation>Das Spiel kann Zeile %1 von %2 falsch lesen.</translation>
    </message>
    <message>
        <source>In %1 a space stands before the comma after &apos;%2&apos;, so the game misreads this line. Remove the space.</source>
        <translation>In %1 steht nach „%2“ ein Leerzeichen vor dem Komma, daher liest das Spiel diese Zeile falsch. Entfernen Sie das Leerzeichen.</translation>
    </message>
    <message>
        <source>%1 has neither a script nor an image, so with the skin %2 the surface &apos;%3&apos; is not drawn.</source>
        <translation>%1 hat weder Skript noch Bild, daher wird mit dem Skin %2 die Oberfläche „%3“ nicht gezeichnet.</translation>
    </message>
    <message>
        <source>%1 names more than %2 surfaces, and the game ignores the rest.</source>
        <translation>%1 nennt mehr als %2 Oberflächen, und das Spiel ignoriert den Rest.</translation>
    </message>
    <message>
        <source>%1 has no line for these surfaces of %2, so players will see the dark grid on them: %3.</source>
        <translation>%1 hat keine Zeile für diese Oberflächen von %2, daher sehen Spieler auf ihnen das dunkle Gitter: %3.</translation>
    </message>
    <message>
        <source>Save it as UTF-8</source>
        <translation>Als UTF-8 speichern</translation>
    </message>
    <message>
        <source>%1 is written as zip64, so the game passes over all of it, without a message.</source>
        <translation>%1 ist als zip64 geschrieben, daher übergeht das Spiel das ganze Paket ohne Meldung.</translation>
    </message>
    <message>
        <source>In %1 the game cannot read the files that have zip64 sizes: %2.</source>
        <translation>In %1 kann das Spiel die Dateien mit zip64-Größen nicht lesen: %2.</translation>
    </message>
    <message>
        <source>In %1 the game lists but cannot read the files that are compressed with BZip2, LZMA or Deflate64: %2.</source>
        <translation>In %1 listet das Spiel die mit BZip2, LZMA oder Deflate64 komprimierten Dateien auf, kann sie aber nicht lesen: %2.</translation>
    </message>
    <message>
        <source>In %1 the game cannot read the files that have a password: %2.</source>
        <translation>In %1 kann das Spiel die Dateien mit Passwort nicht lesen: %2.</translation>
    </message>
    <message>
        <source>In %1 the game reads the text of these symbolic links in place of their files: %2.</source>
        <translation>In %1 liest das Spiel den Text dieser symbolischen Links statt ihrer Dateien: %2.</translation>
    </message>
    <message>
        <source>Pack it again as a plain ZIP file, with folders such as maps and textures at its top.</source>
        <translation>Packen Sie es neu als einfache ZIP-Datei, mit Ordnern wie maps und textures auf oberster Ebene.</translation>
    </message>
    <message>
        <source>In %1 everything lies inside the folder %2, where the game finds none of it.</source>
        <translation>In %1 liegt alles im Ordner %2, wo das Spiel nichts davon findet.</translation>
    </message>
    <message>
        <source>%1 only holds %2, and the game does not open one package inside another.</source>
        <translation>%1 enthält nur %2, und das Spiel öffnet kein Paket in einem anderen.</translation>
    </message>
    <message>
        <source>%2 does not open a package named %1, so nothing in it is used.</source>
        <translation>%2 öffnet kein Paket namens %1, daher wird nichts daraus verwendet.</translation>
    </message>
    <message>
        <source>The game does not find the level in a package named %1. Call it something like %2.</source>
        <translation>Das Spiel findet das Level in einem Paket namens %1 nicht. Nennen Sie es etwa %2.</translation>
    </message>
    <message>
        <source>%1 is named as %2. Until it is packed, the game on Linux does not find it under other capitals. Spell both in small letters.</source>
        <translation>%1 wird als %2 genannt. Solange die Datei nicht gepackt ist, findet das Spiel sie unter Linux mit anderer Großschreibung nicht. Schreiben Sie beides klein.</translation>
    </message>
    <message>
        <source>%1 has %2 bytes, and the game finds no path of more than %3. Shorten it.</source>
        <translation>%1 hat %2 Bytes, und das Spiel findet keinen Pfad mit mehr als %3. Kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>The game leaves %1 out of a package. A path may have only letters, digits and / - _ . + ~, and no part may start with a dot.</source>
        <translation>Das Spiel lässt %1 in einem Paket aus. Ein Pfad darf nur Buchstaben, Ziffern und / - _ . + ~ enthalten, und kein Teil darf mit einem Punkt beginnen.</translation>
    </message>
    <message>
        <source>All levels share one %1, so this one replaces the game&apos;s for whoever has it.</source>
        <translation>Alle Level teilen sich eine %1, daher ersetzt diese die des Spiels bei jedem, der sie hat.</translation>
    </message>
    <message>
        <source>Stock materials that change: %1.</source>
        <translation>Materialien des Basisspiels, die sich ändern: %1.</translation>
    </message>
    <message>
        <source>Stock levels that change: %1.</source>
        <translation>Level des Basisspiels, die sich ändern: %1.</translation>
    </message>
    <message>
        <source>Unless that is meant, give yours a name of its own.</source>
        <translation>Falls das nicht beabsichtigt ist, geben Sie Ihrer Fassung einen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1 changes the base game for whoever has it.</source>
        <translation>%1 ändert das Basisspiel bei jedem, der die Datei hat.</translation>
    </message>
    <message>
        <source>%1 replaces %2 of %3 for whoever has it.</source>
        <translation>%1 ersetzt %2 aus %3 bei jedem, der die Datei hat.</translation>
    </message>
    <message>
        <source>Players will not see this %1, because %2 has one too, and wins. Give yours a name of its own.</source>
        <translation>Spieler sehen dieses %1 nicht, weil %2 auch eines hat und gewinnt. Geben Sie Ihrem einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The game drops the sign, and reads %1.</source>
        <translation>Das Spiel verwirft das Vorzeichen und liest %1.</translation>
    </message>
    <message>
        <source>The game on a PC takes it for a space, but builds for ARM and some tools do not.</source>
        <translation>Das Spiel auf einem PC hält es für ein Leerzeichen, Versionen für ARM und manche Werkzeuge aber nicht.</translation>
    </message>
    <message>
        <source>%1 finds no definition of &apos;%2&apos;.</source>
        <translation>%1 findet keine Definition von „%2“.</translation>
    </message>
    <message>
        <source>%1 takes &apos;%2&apos; from line %3 of %4.</source>
        <translation>%1 nimmt „%2“ aus Zeile %3 von %4.</translation>
    </message>
    <message>
        <source>%1 cannot use &apos;%2&apos;, though %3 can.</source>
        <translation>%1 kann „%2“ nicht verwenden, %3 dagegen schon.</translation>
    </message>
    <message>
        <source>%1 draws &apos;%2&apos; with %3, and %4 with %5.</source>
        <translation>%1 zeichnet „%2“ mit %3, %4 dagegen mit %5.</translation>
    </message>
    <message>
        <source>%1 shows %2 upside down, and %3 does not.</source>
        <translation>%1 zeigt %2 auf dem Kopf, %3 nicht.</translation>
    </message>
    <message>
        <source>%1 uses %2 at %3×%4 pixels, and %5 at %6×%7.</source>
        <translation>%1 verwendet %2 mit %3×%4 Pixeln, %5 mit %6×%7.</translation>
    </message>
    <message>
        <source>%1 compiles &apos;%2&apos; differently: %3 is %4 there, and %5 in %6.</source>
        <translation>%1 kompiliert „%2“ anders: %3 ist dort %4, in %6 dagegen %5.</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>In %1:</translation>
    </message>
    <message>
        <source>The game cannot get to this definition: its name is too long, or a fault in a script hides it.</source>
        <translation>Das Spiel erreicht diese Definition nicht: Ihr Name ist zu lang, oder ein Fehler in einem Skript verbirgt sie.</translation>
    </message>
    <message>
        <source>Found by the name of %1</source>
        <translation>Über den Namen von %1 gefunden</translation>
    </message>
    <message>
        <source>A lightmap of %1</source>
        <translation>Eine Lightmap von %1</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Das Level</translation>
    </message>
    <message>
        <source>Added by lacquer.toml</source>
        <translation>Von lacquer.toml hinzugefügt</translation>
    </message>
    <message>
        <source>Players will see the dark grid.</source>
        <translation>Spieler sehen das dunkle Gitter.</translation>
    </message>
    <message>
        <source>It is named by %1.</source>
        <translation>Genannt von %1.</translation>
    </message>
    <message>
        <source>The lightmap %1 is missing, so the surfaces that need it lose their shadows.</source>
        <translation>Die Lightmap %1 fehlt, daher verlieren die Oberflächen, die sie brauchen, ihre Schatten.</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>Die Datei %1 fehlt.</translation>
    </message>
    <message>
        <source>The material %1 has neither a script nor an image, so the switch to it does nothing.</source>
        <translation>Das Material %1 hat weder Skript noch Bild, daher bewirkt der Wechsel zu ihm nichts.</translation>
    </message>
    <message>
        <source>The image %1 is missing.</source>
        <translation>Das Bild %1 fehlt.</translation>
    </message>
    <message>
        <source>The model %1 is missing, so players will not see it.</source>
        <translation>Das Modell %1 fehlt, daher sehen Spieler es nicht.</translation>
    </message>
    <message>
        <source>The sound %1 is missing, so players will hear nothing, or a beep.</source>
        <translation>Der Klang %1 fehlt, daher hören Spieler nichts oder einen Piepton.</translation>
    </message>
    <message>
        <source>Named by %1</source>
        <translation>Genannt von %1</translation>
    </message>
    <message>
        <source>In this engine a pk3 beats the loose files beside it: use a mod&apos;s folder or a pk3.</source>
        <translation>In dieser Engine schlägt ein pk3 die losen Dateien daneben: Verwenden Sie einen Mod-Ordner oder ein pk3.</translation>
    </message>
    <message>
        <source>Only the map tools read it</source>
        <translation>Nur die Map-Werkzeuge lesen sie</translation>
    </message>
    <message>
        <source>The map compiler has made it part of the level</source>
        <translation>Der Map-Compiler hat es ins Level eingebaut</translation>
    </message>
    <message>
        <source>Nothing in the level names it</source>
        <translation>Nichts im Level nennt sie</translation>
    </message>
    <message>
        <source>With that name, %1 would have more than %2 bytes. Choose a shorter one.</source>
        <translation>Mit diesem Namen hätte %1 mehr als %2 Bytes. Wählen Sie einen kürzeren.</translation>
    </message>
    <message>
        <source>lacquer.toml adds %1, but there is no such file.</source>
        <translation>lacquer.toml fügt %1 hinzu, aber es gibt keine solche Datei.</translation>
    </message>
    <message>
        <source>%1 has changed while the level was being packed. Try again.</source>
        <translation>%1 hat sich geändert, während das Level gepackt wurde. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Excluded by lacquer.toml</source>
        <translation>Von lacquer.toml ausgeschlossen</translation>
    </message>
    <message>
        <source>Players have it, in %1</source>
        <translation>Spieler haben sie, in %1</translation>
    </message>
    <message>
        <source>Made for this release</source>
        <translation>Für diese Veröffentlichung erzeugt</translation>
    </message>
    <message>
        <source>The packages that the level needs</source>
        <translation>Die Pakete, die das Level braucht</translation>
    </message>
    <message>
        <source>%1 and its files together are too large to pack: the limit is %2 MiB in %3 files.</source>
        <translation>%1 und seine Dateien sind zusammen zu groß zum Packen: Die Grenze liegt bei %2 MiB in %3 Dateien.</translation>
    </message>
    <message>
        <source>%1 cannot be a level&apos;s name in this game, where the first &apos;_&apos; ends a package&apos;s name.</source>
        <translation>%1 kann in diesem Spiel kein Levelname sein, weil das erste „_“ den Namen eines Pakets beendet.</translation>
    </message>
    <message>
        <source>%1 cannot be a level&apos;s name. Use letters, digits, &apos;-&apos; and &apos;_&apos;, and no extension.</source>
        <translation>%1 kann kein Levelname sein. Verwenden Sie Buchstaben, Ziffern, „-“ und „_“, und keine Endung.</translation>
    </message>
    <message>
        <source>The definitions that the level uses</source>
        <translation>Die Definitionen, die das Level verwendet</translation>
    </message>
    <message>
        <source>Makes your definitions win over the base game&apos;s</source>
        <translation>Lässt Ihre Definitionen gegen die des Basisspiels gewinnen</translation>
    </message>
    <message>
        <source>The level replaces materials or files of the base game.</source>
        <translation>Das Level ersetzt Materialien oder Dateien des Basisspiels.</translation>
    </message>
    <message>
        <source>With the base game and this package alone, %1 is not found.</source>
        <translation>Nur mit dem Basisspiel und diesem Paket wird %1 nicht gefunden.</translation>
    </message>
    <message>
        <source>With the base game and this package alone, %1 is not yours, but that of %2.</source>
        <translation>Nur mit dem Basisspiel und diesem Paket ist %1 nicht Ihres, sondern das aus %2.</translation>
    </message>
    <message>
        <source>A script of the game defines &apos;%1&apos; too, and %2 may show that one.</source>
        <translation>Auch ein Skript des Spiels definiert „%1“, und %2 zeigt möglicherweise dieses.</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16. Save it as UTF-8.</source>
        <translation>Die Datei ist als UTF-16 gespeichert. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>%1 is a typographic sign that only looks like &apos;%2&apos;.</source>
        <translation>%1 ist ein typografisches Zeichen, das nur aussieht wie „%2“.</translation>
    </message>
    <message>
        <source>%1 is a typographic minus or dash, and not &apos;%2&apos;.</source>
        <translation>%1 ist ein typografisches Minus oder ein Gedankenstrich und nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 is a no-break space, and not a plain one.</source>
        <translation>%1 ist ein geschütztes Leerzeichen und kein gewöhnliches.</translation>
    </message>
    <message>
        <source>%1 is a typographic space, and not a plain one.</source>
        <translation>%1 ist ein typografisches Leerzeichen und kein gewöhnliches.</translation>
    </message>
    <message>
        <source>%1 is an invisible character.</source>
        <translation>%1 ist ein unsichtbares Zeichen.</translation>
    </message>
    <message>
        <source>%1 is a Cyrillic letter that only looks like &apos;%2&apos;.</source>
        <translation>%1 ist ein kyrillischer Buchstabe, der nur aussieht wie „%2“.</translation>
    </message>
    <message>
        <source>%1 is a Greek letter that only looks like &apos;%2&apos;.</source>
        <translation>%1 ist ein griechischer Buchstabe, der nur aussieht wie „%2“.</translation>
    </message>
    <message>
        <source>Write it in plain characters</source>
        <translation>Mit gewöhnlichen Zeichen schreiben</translation>
    </message>
    <message>
        <source>%1 is saved as UTF-16, so nothing in it is read. Save it as UTF-8.</source>
        <translation>%1 ist als UTF-16 gespeichert, daher wird nichts davon gelesen. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The level&apos;s overview map</source>
        <translation>Die Übersichtskarte des Levels</translation>
    </message>
    <message>
        <source>Routes for bots</source>
        <translation>Wege für Bots</translation>
    </message>
    <message>
        <source>Read-me, licence or source</source>
        <translation>Liesmich, Lizenz oder Quelle</translation>
    </message>
    <message>
        <source>Further lighting of the level</source>
        <translation>Weitere Beleuchtung des Levels</translation>
    </message>
    <message>
        <source>The level&apos;s objectives and entities</source>
        <translation>Die Ziele und Entities des Levels</translation>
    </message>
    <message>
        <source>The level&apos;s sounds and effects</source>
        <translation>Die Klänge und Effekte des Levels</translation>
    </message>
    <message>
        <source>The level&apos;s picture in the menus</source>
        <translation>Das Bild des Levels in den Menüs</translation>
    </message>
    <message>
        <source>The level&apos;s entry in the menus</source>
        <translation>Der Eintrag des Levels in den Menüs</translation>
    </message>
    <message>
        <source>Keeps the next stage or line only if the condition holds.</source>
        <translation>Behält die nächste Stufe oder Zeile nur, wenn die Bedingung gilt.</translation>
    </message>
    <message>
        <source>A blurred copy of the picture, or this image where the engine draws without a frame buffer.</source>
        <translation>Eine weichgezeichnete Kopie der Ansicht, oder dieses Bild, wenn die Engine ohne Framebuffer zeichnet.</translation>
    </message>
    <message>
        <source>Also writes depth where the image is nearly opaque.</source>
        <translation>Schreibt auch Tiefe, wo das Bild fast deckend ist.</translation>
    </message>
    <message>
        <source>Marks the stage that dynamic lights shine on.</source>
        <translation>Markiert die Stufe, auf die dynamische Lichter scheinen.</translation>
    </message>
    <message>
        <source>Materials of this file that the game loses: %1.</source>
        <translation>Materialien dieser Datei, die das Spiel verliert: %1.</translation>
    </message>
    <message>
        <source>It is %1 version %2; Lacquer reads IBSP 46 to 48, RBSP 1 and FBSP 1.</source>
        <translation>Es ist %1 in Version %2; Lacquer liest IBSP 46 bis 48, RBSP 1 und FBSP 1.</translation>
    </message>
    <message>
        <source>Its surface &quot;%1&quot; has %2 vertices and %3 triangles; the game allows %4 and %5.</source>
        <translation>Seine Fläche „%1“ hat %2 Eckpunkte und %3 Dreiecke; das Spiel erlaubt %4 und %5.</translation>
    </message>
    <message>
        <source>Cannot read %1: Lacquer does not show %2 models.</source>
        <translation>%1 kann nicht gelesen werden: Lacquer zeigt keine %2-Modelle.</translation>
    </message>
    <message>
        <source>Thickens quickly at first, as a fog volume does.</source>
        <translation>Wird anfangs schnell dichter, wie ein Nebelvolumen.</translation>
    </message>
    <message>
        <source>The fog hides everything at 2.5 divided by this.</source>
        <translation>Der Nebel verdeckt alles bei 2,5 geteilt durch diesen Wert.</translation>
    </message>
    <message>
        <source>Blends a second box over a sky&apos;s clouds.</source>
        <translation>Mischt eine zweite Box über die Wolken eines Himmels.</translation>
    </message>
    <message>
        <source>Upright and turned to the viewer, for grass.</source>
        <translation>Aufrecht und dem Betrachter zugewandt, für Gras.</translation>
    </message>
    <message>
        <source>Upright, each in a direction of its own.</source>
        <translation>Aufrecht, jedes in eigener Richtung.</translation>
    </message>
    <message>
        <source>Grows and fades, then starts anew elsewhere.</source>
        <translation>Wächst und verblasst, dann beginnt es anderswo neu.</translation>
    </message>
    <message>
        <source>The level&apos;s fog is not mixed into this stage.</source>
        <translation>Der Nebel des Levels wird nicht in diese Stufe gemischt.</translation>
    </message>
    <message>
        <source>Brightens the image as lightmaps are.</source>
        <translation>Hellt das Bild auf wie eine Lightmap.</translation>
    </message>
    <message>
        <source>Shows a blurred copy of the picture in place of the image.</source>
        <translation>Zeigt statt des Bildes eine unscharfe Kopie der Ansicht.</translation>
    </message>
    <message>
        <source>Scatters the stage&apos;s image over the surface, as grass or rain.</source>
        <translation>Verstreut das Bild der Stufe über die Fläche, als Gras oder Regen.</translation>
    </message>
    <message>
        <source>A sprite&apos;s width and height.</source>
        <translation>Breite und Höhe eines Sprites.</translation>
    </message>
    <message>
        <source>The largest share by which a sprite is wider and taller.</source>
        <translation>Der größte Anteil, um den ein Sprite breiter und höher ist.</translation>
    </message>
    <message>
        <source>The mean distance between sprites.</source>
        <translation>Der mittlere Abstand zwischen Sprites.</translation>
    </message>
    <message>
        <source>How much sprites widen as they fade with distance.</source>
        <translation>Wie stark Sprites breiter werden, während sie mit der Entfernung verblassen.</translation>
    </message>
    <message>
        <source>Upright sprites hang from ceilings, and the others lie flat.</source>
        <translation>Aufrechte Sprites hängen von Decken, die anderen liegen flach.</translation>
    </message>
    <message>
        <source>How far the tops sway.</source>
        <translation>Wie weit die Spitzen schwanken.</translation>
    </message>
    <message>
        <source>How far the tops lean at random.</source>
        <translation>Wie weit sich die Spitzen zufällig neigen.</translation>
    </message>
    <message>
        <source>How long an effect lives.</source>
        <translation>Wie lange ein Effekt lebt.</translation>
    </message>
    <message>
        <source>How much an effect grows in width and height.</source>
        <translation>Wie stark ein Effekt in Breite und Höhe wächst.</translation>
    </message>
    <message>
        <source>An effect&apos;s alpha at its start and at its end.</source>
        <translation>Das Alpha eines Effekts am Anfang und am Ende.</translation>
    </message>
    <message>
        <source>The sprites show only while it rains.</source>
        <translation>Die Sprites erscheinen nur bei Regen.</translation>
    </message>
    <message>
        <source>One page of the level&apos;s lightmaps.</source>
        <translation>Eine Seite der Lightmaps des Levels.</translation>
    </message>
    <message>
        <source>The page, counted from 0.</source>
        <translation>Die Seite, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The game draws this stage in one pass with the one before it, and with its constant, so this one is lost.</source>
        <translation>Das Spiel zeichnet diese Stufe in einem Durchgang mit der vorigen und mit deren Konstante; diese hier geht verloren.</translation>
    </message>
    <message>
        <source>The game removes this white stage and loses its constant, so the material is black.</source>
        <translation>Das Spiel entfernt diese weiße Stufe und verliert ihre Konstante; das Material ist daher schwarz.</translation>
    </message>
    <message>
        <source>The game knows &apos;%1&apos; only in a .shaderx file.</source>
        <translation>Das Spiel kennt „%1“ nur in einer .shaderx-Datei.</translation>
    </message>
    <message>
        <source>The condition before this does not hold, so the game leaves it out.</source>
        <translation>Die Bedingung davor gilt nicht, also lässt das Spiel dies aus.</translation>
    </message>
    <message>
        <source>This surface has no lightmap, so the vertex light takes its place.</source>
        <translation>Diese Fläche hat keine Lightmap, also tritt das Eckpunktlicht an ihre Stelle.</translation>
    </message>
    <message>
        <source>This engine sorts a blend that writes depth by itself, and mostly drops the depth write.</source>
        <translation>Diese Engine sortiert eine Mischung, die Tiefe schreibt, gesondert und lässt das Schreiben meist weg.</translation>
    </message>
    <message>
        <source>This engine removes a white stage under or over a filter.</source>
        <translation>Diese Engine entfernt eine weiße Stufe unter oder über einem Filter.</translation>
    </message>
    <message>
        <source>This engine draws one stage of a material, in a light and an order of its own.</source>
        <translation>Diese Engine zeichnet eine Stufe eines Materials, in eigenem Licht und eigener Reihenfolge.</translation>
    </message>
    <message>
        <source>Only a player who uses Force Sight sees this material.</source>
        <translation>Nur ein Spieler mit Macht-Sicht sieht dieses Material.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a condition in parentheses, such as ( $r_fbo != 0 ).</source>
        <translation>„%1“ braucht eine Bedingung in Klammern, etwa ( $r_fbo != 0 ).</translation>
    </message>
    <message>
        <source>spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Keeps the next stage or line only if the one before was left out.</source>
        <translation>Behält die nächste Stufe oder Zeile nur, wenn die vorige ausgelassen wurde.</translation>
    </message>
    <message>
        <source>How far the tops sway in wind, and without it unless ssWindIdle says so.</source>
        <translation>Wie weit die Spitzen im Wind schwanken, und ohne Wind, sofern ssWindIdle nichts anderes sagt.</translation>
    </message>
    <message>
        <source>Accepted for other games&apos; sake. The whole stage is left out.</source>
        <translation>Wird anderen Spielen zuliebe angenommen. Die ganze Stufe wird ausgelassen.</translation>
    </message>
    <message>
        <source>The game repeats the side before it.</source>
        <translation>Das Spiel wiederholt die Seite davor.</translation>
    </message>
    <message>
        <source>The sizes and the spacing must be above 0, and the distance at least %1.</source>
        <translation>Die Größen und der Abstand müssen über 0 liegen, die Entfernung muss mindestens %1 sein.</translation>
    </message>
    <message>
        <source>&apos;normalZFade&apos; needs at least one number.</source>
        <translation>„normalZFade“ braucht mindestens eine Zahl.</translation>
    </message>
    <message>
        <source>A sound, package or other file is only a pointer of Git LFS.</source>
        <translation>Ein Klang, ein Paket oder eine andere Datei ist nur ein Zeiger von Git LFS.</translation>
    </message>
    <message>
        <source>Lacquer does not read the format of %1, so the materials that it names are not packed. Add their files with pack_add in lacquer.toml.</source>
        <translation>Lacquer liest das Format von %1 nicht, daher werden die darin genannten Materialien nicht gepackt. Fügen Sie deren Dateien mit pack_add in lacquer.toml hinzu.</translation>
    </message>
    <message>
        <source>%1 names it.</source>
        <translation>%1 nennt diesen Namen.</translation>
    </message>
    <message>
        <source>It holds the checksum of %1.</source>
        <translation>Sie enthält die Prüfsumme von %1.</translation>
    </message>
    <message>
        <source>The name %1 is taken by %2.</source>
        <translation>Der Name %1 ist durch %2 belegt.</translation>
    </message>
    <message>
        <source>%1 comes from %2, which is not one of your loose files.</source>
        <translation>%1 stammt aus %2, und das ist keine Ihrer losen Dateien.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name: it must be a path like textures/castle/wall, without spaces. A material&apos;s has no dot.</source>
        <translation>„%1“ kann nicht der Name sein: Er muss ein Pfad wie textures/castle/wall sein, ohne Leerzeichen. Der eines Materials hat keinen Punkt.</translation>
    </message>
    <message>
        <source>Renaming does not convert an image, so %1 keeps its extension.</source>
        <translation>Umbenennen wandelt kein Bild um, daher behält %1 seine Endung.</translation>
    </message>
    <message>
        <source>The game looks for its files in %1, so that folder keeps its name.</source>
        <translation>Das Spiel sucht seine Dateien in %1, daher behält dieser Ordner seinen Namen.</translation>
    </message>
    <message>
        <source>The game has no material, image or folder named %1.</source>
        <translation>Das Spiel hat kein Material, kein Bild und keinen Ordner namens %1.</translation>
    </message>
    <message>
        <source>The six sides of the sky box %1 can only be renamed together.</source>
        <translation>Die sechs Seiten der Himmelsbox %1 lassen sich nur zusammen umbenennen.</translation>
    </message>
    <message>
        <source>A level&apos;s source can only name materials below textures/, and %1 is not.</source>
        <translation>Die Quelldatei eines Levels kann nur Materialien unter textures/ nennen, und %1 liegt nicht dort.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be included: it is missing, or includes itself.</source>
        <translation>„%1“ lässt sich nicht einbinden: Die Datei fehlt oder bindet sich selbst ein.</translation>
    </message>
    <message>
        <source>The map compiler stops here, because &apos;%1&apos; lacks an argument.</source>
        <translation>Der Map-Compiler bricht hier ab, weil „%1“ ein Argument fehlt.</translation>
    </message>
    <message>
        <source>The map compiler stops here: it takes &apos;%1&apos; for a material&apos;s name, and no &apos;{&apos; that stands alone follows.</source>
        <translation>Der Map-Compiler bricht hier ab: Er hält „%1“ für den Namen eines Materials, und es folgt keine allein stehende „{“.</translation>
    </message>
    <message>
        <source>The map compiler stops at a name of more than %1 characters.</source>
        <translation>Der Map-Compiler bricht bei einem Namen mit mehr als %1 Zeichen ab.</translation>
    </message>
    <message>
        <source>The map compiler ignores &apos;%1&apos; inside a stage.</source>
        <translation>Der Map-Compiler ignoriert „%1“ innerhalb einer Stufe.</translation>
    </message>
    <message>
        <source>The map compiler drops the rest of the line after &apos;%1&apos;, and so this &apos;%2&apos;.</source>
        <translation>Der Map-Compiler verwirft den Rest der Zeile nach „%1“ und damit auch „%2“.</translation>
    </message>
    <message>
        <source>It takes the next material for a part of this one.</source>
        <translation>Er hält das nächste Material für einen Teil von diesem.</translation>
    </message>
    <message>
        <source>Start a new line here</source>
        <translation>Hier eine neue Zeile beginnen</translation>
    </message>
    <message>
        <source>The map compiler knows no &apos;%1 %2&apos;, so this line does nothing.</source>
        <translation>Der Map-Compiler kennt kein „%1 %2“, daher bewirkt diese Zeile nichts.</translation>
    </message>
    <message>
        <source>The map compiler stops here: it needs &apos;%1&apos;, with a space on each side.</source>
        <translation>Der Map-Compiler bricht hier ab: Er braucht „%1“ mit einem Leerzeichen auf jeder Seite.</translation>
    </message>
    <message>
        <source>The map compiler reads &apos;%1&apos; as the number %2.</source>
        <translation>Der Map-Compiler liest „%1“ als die Zahl %2.</translation>
    </message>
    <message>
        <source>To the map compiler &apos;%1&apos; is one word, so this line does nothing.</source>
        <translation>Für den Map-Compiler ist „%1“ ein einziges Wort, daher bewirkt diese Zeile nichts.</translation>
    </message>
    <message>
        <source>Put a space before the comment</source>
        <translation>Ein Leerzeichen vor den Kommentar setzen</translation>
    </message>
    <message>
        <source>The map compiler drops what follows the sixth number. Only q3map_sunExt makes soft shadows.</source>
        <translation>Der Map-Compiler verwirft, was auf die sechste Zahl folgt. Nur q3map_sunExt erzeugt weiche Schatten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; replaces all that the map compiler has read of this material, such as &apos;%2&apos;. It belongs on the first line.</source>
        <translation>„%1“ ersetzt alles, was der Map-Compiler von diesem Material gelesen hat, etwa „%2“. Es gehört in die erste Zeile.</translation>
    </message>
    <message>
        <source>A change needs only the map compiler&apos;s -light.</source>
        <translation>Eine Änderung braucht nur -light des Map-Compilers.</translation>
    </message>
    <message>
        <source>A change needs a full compile.</source>
        <translation>Eine Änderung braucht eine vollständige Kompilierung.</translation>
    </message>
    <message>
        <source>A script stops the map compiler, although the game reads it.</source>
        <translation>Ein Skript lässt den Map-Compiler abbrechen, obwohl das Spiel es liest.</translation>
    </message>
    <message>
        <source>The map compiler drops or misreads a part of a script, and does not say so.</source>
        <translation>Der Map-Compiler verwirft einen Teil eines Skripts oder liest ihn falsch, ohne es zu melden.</translation>
    </message>
    <message>
        <source>The map compiler takes another definition of a name than the game.</source>
        <translation>Der Map-Compiler nimmt eine andere Definition eines Namens als das Spiel.</translation>
    </message>
    <message>
        <source>A line for the map tools names an image or a material that they do not find.</source>
        <translation>Eine Zeile für die Map-Werkzeuge nennt ein Bild oder Material, das sie nicht finden.</translation>
    </message>
    <message>
        <source>A level stores other flags for a material than its script now gives.</source>
        <translation>Ein Level speichert für ein Material andere Flags, als sein Skript jetzt angibt.</translation>
    </message>
    <message>
        <source>The map compiler takes the first definition that it reads, and &apos;:q3map&apos; does not change that. It has read line %1 of %2 before.</source>
        <translation>Der Map-Compiler nimmt die erste Definition, die er liest, und „:q3map“ ändert daran nichts. Er hat vorher Zeile %1 von %2 gelesen.</translation>
    </message>
    <message>
        <source>The game draws this definition, but the map compiler takes light and flags from line %1 of %2, which it reads first.</source>
        <translation>Das Spiel zeichnet diese Definition, aber der Map-Compiler nimmt Licht und Flags aus Zeile %1 von %2, die er zuerst liest.</translation>
    </message>
    <message>
        <source>The map compiler takes light and flags from this definition, but the game draws that on line %1 of %2.</source>
        <translation>Der Map-Compiler nimmt Licht und Flags aus dieser Definition, aber das Spiel zeichnet die in Zeile %1 von %2.</translation>
    </message>
    <message>
        <source>The map compiler has read no &apos;%1&apos; by this line, so nothing is inherited.</source>
        <translation>Der Map-Compiler hat bis zu dieser Zeile kein „%1“ gelesen, daher wird nichts geerbt.</translation>
    </message>
    <message>
        <source>It also ignores any later definition of that name. Put the base first.</source>
        <translation>Er ignoriert auch jede spätere Definition dieses Namens. Stellen Sie die Basis voran.</translation>
    </message>
    <message>
        <source>There is no material or image called &apos;%1&apos;.</source>
        <translation>Es gibt kein Material und kein Bild namens „%1“.</translation>
    </message>
    <message>
        <source>The map compiler finds no &apos;%1&apos;, and silently takes the light&apos;s colour from another image.</source>
        <translation>Der Map-Compiler findet „%1“ nicht und nimmt die Lichtfarbe stillschweigend aus einem anderen Bild.</translation>
    </message>
    <message>
        <source>The map tools find no &apos;%1&apos;, so another image, or none, sets the texture&apos;s size on brushes.</source>
        <translation>Die Map-Werkzeuge finden „%1“ nicht, daher bestimmt ein anderes Bild oder keines die Größe der Textur auf Brushes.</translation>
    </message>
    <message>
        <source>The map compiler skips this script</source>
        <translation>Der Map-Compiler überspringt dieses Skript</translation>
    </message>
    <message>
        <source>This edit needs no compile</source>
        <translation>Diese Änderung braucht keine Kompilierung</translation>
    </message>
    <message>
        <source>This edit needs a full compile</source>
        <translation>Diese Änderung braucht eine vollständige Kompilierung</translation>
    </message>
    <message>
        <source>This edit needs -light, if you use -bounce</source>
        <translation>Diese Änderung braucht -light, falls Sie -bounce nutzen</translation>
    </message>
    <message>
        <source>This edit needs -light</source>
        <translation>Diese Änderung braucht -light</translation>
    </message>
    <message>
        <source>q3map_lightImage names it.</source>
        <translation>q3map_lightImage nennt es.</translation>
    </message>
    <message>
        <source>It is the first image of a stage, and no qer_editorImage stands above it.</source>
        <translation>Es ist das erste Bild einer Stufe, und darüber steht kein qer_editorImage.</translation>
    </message>
    <message>
        <source>It is the top of the sky box.</source>
        <translation>Es ist die Oberseite der Skybox.</translation>
    </message>
    <message>
        <source>qer_editorImage names it, and no q3map_lightImage is found.</source>
        <translation>qer_editorImage nennt es, und kein q3map_lightImage wird gefunden.</translation>
    </message>
    <message>
        <source>It has the material&apos;s name, and no other light image is found.</source>
        <translation>Es trägt den Namen des Materials, und kein anderes Lichtbild wird gefunden.</translation>
    </message>
    <message>
        <source>It is the implicit image, and no other light image is found.</source>
        <translation>Es ist das implizite Bild, und kein anderes Lichtbild wird gefunden.</translation>
    </message>
    <message>
        <source>The map compiler finds no image, and takes a white one.</source>
        <translation>Der Map-Compiler findet kein Bild und nimmt ein weißes.</translation>
    </message>
    <message>
        <source>q3map_lightRGB, divided by its largest channel.</source>
        <translation>q3map_lightRGB, geteilt durch den größten Kanal.</translation>
    </message>
    <message>
        <source>The light image&apos;s mean, divided by its largest channel, so a dark image emits as much as a bright one.</source>
        <translation>Der Mittelwert des Lichtbilds, geteilt durch den größten Kanal; ein dunkles Bild strahlt also so stark wie ein helles.</translation>
    </message>
    <message>
        <source>The sky light takes its colours from the sky box instead.</source>
        <translation>Das Himmelslicht nimmt seine Farben stattdessen aus der Skybox.</translation>
    </message>
    <message>
        <source>%1 was compiled before &apos;%2&apos; had these flags: %3.</source>
        <translation>%1 wurde kompiliert, bevor „%2“ diese Flags hatte: %3.</translation>
    </message>
    <message>
        <source>%1 was compiled when &apos;%2&apos; still had these flags: %3.</source>
        <translation>%1 wurde kompiliert, als „%2“ noch diese Flags hatte: %3.</translation>
    </message>
    <message>
        <source>The game goes by the level, so it needs a full compile.</source>
        <translation>Das Spiel richtet sich nach dem Level, daher braucht es eine vollständige Kompilierung.</translation>
    </message>
    <message>
        <source>lowest elevation</source>
        <translation>niedrigste Höhe</translation>
    </message>
    <message>
        <source>highest elevation</source>
        <translation>größte Höhe</translation>
    </message>
    <message>
        <source>colours from the box</source>
        <translation>Farben aus der Box</translation>
    </message>
    <message>
        <source>softness</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Abtastungen</translation>
    </message>
    <message>
        <source>directionality</source>
        <translation>Richtwirkung</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>least scale</source>
        <translation>kleinster Maßstab</translation>
    </message>
    <message>
        <source>greatest scale</source>
        <translation>größter Maßstab</translation>
    </message>
    <message>
        <source>least angle</source>
        <translation>kleinster Winkel</translation>
    </message>
    <message>
        <source>greatest angle</source>
        <translation>größter Winkel</translation>
    </message>
    <message>
        <source>follows the slope</source>
        <translation>folgt der Neigung</translation>
    </message>
    <message>
        <source>inverts alpha</source>
        <translation>kehrt Alpha um</translation>
    </message>
    <message>
        <source>The editor draws the pixels whose alpha compares so with the number.</source>
        <translation>Der Editor zeichnet die Pixel, deren Alpha sich so zur Zahl verhält.</translation>
    </message>
    <message>
        <source>s per unit</source>
        <translation>s je Einheit</translation>
    </message>
    <message>
        <source>t per unit</source>
        <translation>t je Einheit</translation>
    </message>
    <message>
        <source>units along s</source>
        <translation>Einheiten entlang s</translation>
    </message>
    <message>
        <source>units along t</source>
        <translation>Einheiten entlang t</translation>
    </message>
    <message>
        <source>Projects the image, which repeats after so many units along each axis.</source>
        <translation>Projiziert das Bild, das sich entlang jeder Achse nach so vielen Einheiten wiederholt.</translation>
    </message>
    <message>
        <source>Projects the image: each coordinate is the position times a vector.</source>
        <translation>Projiziert das Bild: Jede Koordinate ist die Position mal ein Vektor.</translation>
    </message>
    <message>
        <source>Repeats the image so many times as often. After a rotation it shears.</source>
        <translation>Wiederholt das Bild so viel Mal öfter. Nach einer Drehung schert es.</translation>
    </message>
    <message>
        <source>Turns the image about its corner.</source>
        <translation>Dreht das Bild um seine Ecke.</translation>
    </message>
    <message>
        <source>Shifts the image, after every scale and rotation.</source>
        <translation>Verschiebt das Bild, nach allen Skalierungen und Drehungen.</translation>
    </message>
    <message>
        <source>direction, low and high</source>
        <translation>Richtung, Unter- und Obergrenze</translation>
    </message>
    <message>
        <source>Multiplies by the square of normal times direction, which falls off faster on slopes.</source>
        <translation>Multipliziert mit dem Quadrat von Normale mal Richtung, das an Hängen schneller abfällt.</translation>
    </message>
    <message>
        <source>Multiplies by normal times direction: most where the surface faces that way.</source>
        <translation>Multipliziert mit Normale mal Richtung: am meisten, wo die Fläche dorthin zeigt.</translation>
    </message>
    <message>
        <source>As dotProduct2, stretched so that low gives 0 and high gives 1.</source>
        <translation>Wie dotProduct2, so gestreckt, dass die Untergrenze 0 und die Obergrenze 1 ergibt.</translation>
    </message>
    <message>
        <source>As dotProduct, stretched so that low gives 0 and high gives 1.</source>
        <translation>Wie dotProduct, so gestreckt, dass die Untergrenze 0 und die Obergrenze 1 ergibt.</translation>
    </message>
    <message>
        <source>Gives every vertex this value.</source>
        <translation>Gibt jedem Vertex diesen Wert.</translation>
    </message>
    <message>
        <source>Multiplies every vertex by this value.</source>
        <translation>Multipliziert jeden Vertex mit diesem Wert.</translation>
    </message>
    <message>
        <source>The material&apos;s other mods act on all vertices inside its brush.</source>
        <translation>Die übrigen Mods des Materials wirken auf alle Vertices in seinem Brush.</translation>
    </message>
    <message>
        <source>Adds light where the surface lies in the open, if the level has flood light.</source>
        <translation>Fügt Licht hinzu, wo die Fläche frei liegt, sofern das Level Flutlicht hat.</translation>
    </message>
    <message>
        <source>A vertex-lit surface gets the sun even in shadow.</source>
        <translation>Eine Fläche mit Vertexlicht bekommt die Sonne auch im Schatten.</translation>
    </message>
    <message>
        <source>Replaces all compiler settings above this line by that material&apos;s, which must be defined earlier.</source>
        <translation>Ersetzt alle Compiler-Einstellungen über dieser Zeile durch die jenes Materials, das früher definiert sein muss.</translation>
    </message>
    <message>
        <source>Stacks fading copies of the surface, for fur or grass.</source>
        <translation>Stapelt verblassende Kopien der Fläche, für Fell oder Gras.</translation>
    </message>
    <message>
        <source>Scatters a model over the surface.</source>
        <translation>Verstreut ein Modell über die Fläche.</translation>
    </message>
    <message>
        <source>Scatters Enemy Territory&apos;s foliage over the surface.</source>
        <translation>Verstreut den Bewuchs von Enemy Territory über die Fläche.</translation>
    </message>
    <message>
        <source>Chooses the open side of a fog.</source>
        <translation>Wählt die offene Seite eines Nebels.</translation>
    </message>
    <message>
        <source>Takes materials and alpha from the index image of its entity.</source>
        <translation>Nimmt Materialien und Alpha aus dem Indexbild seiner Entity.</translation>
    </message>
    <message>
        <source>The size by which the texture is scaled on brushes, in place of the image&apos;s.</source>
        <translation>Die Größe, nach der die Textur auf Brushes skaliert wird, anstelle der des Bilds.</translation>
    </message>
    <message>
        <source>Bakes a projection into the texture coordinates.</source>
        <translation>Backt eine Projektion in die Texturkoordinaten.</translation>
    </message>
    <message>
        <source>Bakes a change into the texture coordinates.</source>
        <translation>Backt eine Änderung in die Texturkoordinaten.</translation>
    </message>
    <message>
        <source>Sets or scales the vertex alpha, which starts at 1. The lines act in their order.</source>
        <translation>Setzt oder skaliert das Vertex-Alpha, das bei 1 beginnt. Die Zeilen wirken der Reihe nach.</translation>
    </message>
    <message>
        <source>Sets or scales the vertex colour. Light overwrites it, unless q3map_noVertexLight is set.</source>
        <translation>Setzt oder skaliert die Vertexfarbe. Das Licht überschreibt sie, außer mit q3map_noVertexLight.</translation>
    </message>
    <message>
        <source>The map compiler finds no &apos;%1&apos;, so this line does nothing.</source>
        <translation>Der Map-Compiler findet „%1“ nicht, daher bewirkt diese Zeile nichts.</translation>
    </message>
    <message>
        <source>The map compiler ignores a lightmap size whose sides are not powers of two.</source>
        <translation>Der Map-Compiler ignoriert eine Lightmap-Größe, deren Seiten keine Zweierpotenzen sind.</translation>
    </message>
    <message>
        <source>The map compiler keeps only the last &apos;%1&apos;, which is on line %2.</source>
        <translation>Der Map-Compiler behält nur das letzte „%1“, das in Zeile %2 steht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; makes the map compiler take this surface for sky. For a lamp, write q3map_surfaceLight.</source>
        <translation>Durch „%1“ hält der Map-Compiler diese Oberfläche für Himmel. Schreiben Sie für eine Lampe q3map_surfaceLight.</translation>
    </message>
    <message>
        <source>Light overwrites these vertex colours, unless q3map_noVertexLight is set.</source>
        <translation>Das Licht überschreibt diese Vertexfarben, sofern q3map_noVertexLight nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>They differ: %1</source>
        <translation>Sie unterscheiden sich: %1</translation>
    </message>
    <message>
        <source>Only some have: %1</source>
        <translation>Nur einige haben: %1</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch, vereinfacht</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch, traditionell</translation>
    </message>
    <message>
        <source>&apos;encoding&apos; names that of the files which are not UTF-8, and takes one of %1.</source>
        <translation>&apos;encoding&apos; nennt die Kodierung der Dateien, die nicht UTF-8 sind, und nimmt einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>This script is not UTF-8, so its comments are read as Latin-1. If that is wrong, name its encoding in lacquer.toml, as in: encoding = &quot;Windows-1251&quot;</source>
        <translation>Dieses Skript ist nicht UTF-8, daher werden seine Kommentare als Latin-1 gelesen. Falls das falsch ist, nennen Sie seine Kodierung in lacquer.toml, etwa so: encoding = &quot;Windows-1251&quot;</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>dynamic lights</source>
        <translation>dynamische Lichter</translation>
    </message>
    <message>
        <source>fog on top</source>
        <translation>Nebel darüber</translation>
    </message>
    <message>
        <source>merged by</source>
        <translation>verbunden durch</translation>
    </message>
    <message>
        <source>multiplying</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>adding</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>fades in fog</source>
        <translation>verblasst im Nebel</translation>
    </message>
    <message>
        <source>%1 is spelled so everywhere already.</source>
        <translation>%1 wird bereits überall so geschrieben.</translation>
    </message>
    <message>
        <source>%1 has no companion like %2.</source>
        <translation>%1 hat kein Begleitbild wie %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no strength of light, such as 500 or 2k.</source>
        <translation>„%1“ ist keine Lichtstärke wie 500 oder 2k.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no colour. These are: %2.</source>
        <translation>„%1“ ist keine Farbe. Farben sind: %2.</translation>
    </message>
    <message>
        <source>Mend the mistakes in %1 first.</source>
        <translation>Beheben Sie zuerst die Fehler in %1.</translation>
    </message>
    <message>
        <source>That would be %1 materials, and the limit is %2.</source>
        <translation>Das wären %1 Materialien; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>The name %1 is given twice.</source>
        <translation>Der Name %1 ist doppelt vergeben.</translation>
    </message>
    <message>
        <source>A set has at most %1 images. Choose a folder with fewer.</source>
        <translation>Ein Set hat höchstens %1 Bilder. Wählen Sie einen Ordner mit weniger.</translation>
    </message>
    <message>
        <source>Lightmapped</source>
        <translation>Mit Lightmap</translation>
    </message>
    <message>
        <source>A wall or floor that the level&apos;s lights fall on.</source>
        <translation>Eine Wand oder ein Boden, auf die das Licht des Levels fällt.</translation>
    </message>
    <message>
        <source>A lit wall whose bright parts shine, even in the dark.</source>
        <translation>Eine beleuchtete Wand, deren helle Teile auch im Dunkeln leuchten.</translation>
    </message>
    <message>
        <source>A fence, grate or leaf. The image&apos;s alpha makes the holes.</source>
        <translation>Ein Zaun, Gitter oder Blatt. Das Alpha des Bildes macht die Löcher.</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>A see-through pane with a faint reflection.</source>
        <translation>Eine durchsichtige Scheibe mit schwacher Spiegelung.</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Decal</translation>
    </message>
    <message>
        <source>A sign or stain that lies on a wall, blended by its alpha.</source>
        <translation>Ein Schild oder Fleck auf einer Wand, nach seinem Alpha gemischt.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Two textures, blended by the alpha of the vertices.</source>
        <translation>Zwei Texturen, nach dem Alpha der Vertices gemischt.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>A liquid that ripples and drifts, and that players swim in.</source>
        <translation>Eine Flüssigkeit, die sich kräuselt und treibt und in der Spieler schwimmen.</translation>
    </message>
    <message>
        <source>A sun, and a box of six faces or two layers of drifting clouds.</source>
        <translation>Eine Sonne und eine Box aus sechs Seiten oder zwei Schichten ziehender Wolken.</translation>
    </message>
    <message>
        <source>A volume of fog. It needs no image.</source>
        <translation>Ein Nebelvolumen. Es braucht kein Bild.</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Flickering light that is added to what lies behind.</source>
        <translation>Flackerndes Licht, das zum Hintergrund addiert wird.</translation>
    </message>
    <message>
        <source>Soft Smoke</source>
        <translation>Weicher Rauch</translation>
    </message>
    <message>
        <source>A puff that fades where it meets walls and floors, in engines that have depth fade.</source>
        <translation>Eine Wolke, die an Wänden und Böden ausblendet, in Engines mit Tiefenausblendung.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Beleuchtet</translation>
    </message>
    <message>
        <source>Bumps and highlights that follow the light. Where the engine&apos;s scripts cannot say that, it is written in the explicit format, which the game does not read.</source>
        <translation>Unebenheiten und Glanzlichter, die dem Licht folgen. Wo die Skripte der Engine das nicht ausdrücken können, wird es im expliziten Format geschrieben, das das Spiel nicht liest.</translation>
    </message>
    <message>
        <source>A skin that is lit by the light around the model.</source>
        <translation>Ein Skin, den das Licht um das Modell beleuchtet.</translation>
    </message>
    <message>
        <source>%1 does not read %2 files.</source>
        <translation>%1 liest keine %2-Dateien.</translation>
    </message>
    <message>
        <source>%1 would draw it upside down.</source>
        <translation>%1 würde es auf dem Kopf stehend zeichnen.</translation>
    </message>
    <message>
        <source>%1 and %2 are joined in a TGA.</source>
        <translation>%1 und %2 werden zu einer TGA vereint.</translation>
    </message>
    <message>
        <source>%1 is converted to a TGA.</source>
        <translation>%1 wird in eine TGA umgewandelt.</translation>
    </message>
    <message>
        <source>A name is a path like textures/castle/wall, without spaces or an extension.</source>
        <translation>Ein Name ist ein Pfad wie textures/castle/wall, ohne Leerzeichen und Endung.</translation>
    </message>
    <message>
        <source>The game takes names of at most %1 characters.</source>
        <translation>Das Spiel nimmt Namen mit höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>%1 defines this name already.</source>
        <translation>%1 definiert diesen Namen bereits.</translation>
    </message>
    <message>
        <source>The images hold more than %1 MiB. Bring them in a part at a time.</source>
        <translation>Die Bilder umfassen mehr als %1 MiB. Übernehmen Sie sie in mehreren Teilen.</translation>
    </message>
    <message>
        <source>Nothing was replaced: %1 is in %2, which cannot hold the new text.</source>
        <translation>Nichts wurde ersetzt: %1 ist in %2 kodiert, worin sich der neue Text nicht schreiben lässt.</translation>
    </message>
    <message>
        <source>The game has no such image yet. The material will be broken until it does.</source>
        <translation>Das Spiel hat dieses Bild noch nicht. Bis dahin ist das Material fehlerhaft.</translation>
    </message>
    <message>
        <source>Give either INPUT, or only --shots.</source>
        <translation>Geben Sie entweder INPUT oder nur --shots an.</translation>
    </message>
    <message>
        <source>This copy of Lacquer lacks the web viewer. The packages have it, and in a checkout `./dev web` builds it.</source>
        <translation>Dieser Kopie von Lacquer fehlt der Web-Betrachter. Die Pakete enthalten ihn, und in einem Checkout baut ihn `./dev web`.</translation>
    </message>
    <message>
        <source>It is not part of a page that Lacquer wrote, or has been changed since.</source>
        <translation>Sie gehört zu keiner Seite, die Lacquer geschrieben hat, oder wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>%1 has nothing to draw.</source>
        <translation>%1 hat nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>The game cannot draw %1 (%2, line %3).</source>
        <translation>Das Spiel kann %1 nicht zeichnen (%2, Zeile %3).</translation>
    </message>
    <message>
        <source>It is left out of the page.</source>
        <translation>Es kommt nicht auf die Seite.</translation>
    </message>
    <message>
        <source>There is no material to put on a page.</source>
        <translation>Es gibt kein Material für eine Seite.</translation>
    </message>
    <message>
        <source>The page would hold %1 MiB of files, and the limit is %2. Choose fewer materials.</source>
        <translation>Die Seite enthielte %1 MiB an Dateien, und die Grenze liegt bei %2. Wählen Sie weniger Materialien.</translation>
    </message>
    <message>
        <source>Part of the set</source>
        <translation>Teil des Sets</translation>
    </message>
    <message>
        <source>The definitions of the set</source>
        <translation>Die Definitionen des Sets</translation>
    </message>
    <message>
        <source>A set is packed under its folder&apos;s name. Rename the folder to change it.</source>
        <translation>Ein Set wird unter dem Namen seines Ordners gepackt. Benennen Sie den Ordner um, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>Neither an image that the game reads nor a text</source>
        <translation>Weder ein Bild, das das Spiel liest, noch ein Text</translation>
    </message>
    <message>
        <source>You have no loose image or material below %1.</source>
        <translation>Sie haben kein loses Bild und kein loses Material unter %1.</translation>
    </message>
    <message>
        <source>To the game, %1 has the same name as %2.</source>
        <translation>Für das Spiel hat %1 denselben Namen wie %2.</translation>
    </message>
    <message>
        <source>There is not enough memory for all of the images.</source>
        <translation>Der Speicher reicht nicht für alle Bilder.</translation>
    </message>
    <message>
        <source>To save memory, this level&apos;s large images are shown at 1/%1 of their width. A material on a shape has all of it.</source>
        <translation>Um Speicher zu sparen, erscheinen die großen Bilder dieses Levels mit 1/%1 ihrer Breite. Auf einer Form hat ein Material die volle.</translation>
    </message>
    <message>
        <source>It has %1 channels at %2 Hz. Save it in mono or stereo, at 22050 or 44100 Hz.</source>
        <translation>Sie hat %1 Kanäle bei %2 Hz. Speichern Sie sie in Mono oder Stereo, mit 22050 oder 44100 Hz.</translation>
    </message>
    <message>
        <source>The game plays only WAV files with plain samples of 8 or 16 bits.</source>
        <translation>Das Spiel spielt nur WAV-Dateien mit unkomprimierten Samples von 8 oder 16 Bit.</translation>
    </message>
    <message>
        <source>Lacquer plays only WAV and Ogg Vorbis.</source>
        <translation>Lacquer spielt nur WAV und Ogg Vorbis.</translation>
    </message>
    <message>
        <source>There is no sound device.</source>
        <translation>Es gibt kein Audiogerät.</translation>
    </message>
    <message>
        <source>How far the sound is heard. A level&apos;s speakers reach 1330.</source>
        <translation>Wie weit der Klang zu hören ist. Die Lautsprecher eines Levels reichen 1330 weit.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>1 is as loud as the file.</source>
        <translation>1 ist so laut wie die Datei.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>The playhead&apos;s second at which it begins.</source>
        <translation>Die Sekunde der Zeitleiste, in der er beginnt.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Plays again and again, and not once.</source>
        <translation>Spielt immer wieder statt nur einmal.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Sounds the same wherever the camera is, as music does.</source>
        <translation>Klingt wie Musik überall gleich, wo die Kamera auch ist.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>A WAV or Ogg file.</source>
        <translation>Eine WAV- oder Ogg-Datei.</translation>
    </message>
    <message>
        <source>%1 is not played: the sounds together are too long.</source>
        <translation>%1 wird nicht gespielt: Die Klänge sind zusammen zu lang.</translation>
    </message>
    <message>
        <source>The game lists only %1 scripts, and ignores this one. Take out pk3s that you do not need.</source>
        <translation>Das Spiel listet nur %1 Skripte auf und ignoriert dieses. Entfernen Sie pk3s, die Sie nicht brauchen.</translation>
    </message>
    <message>
        <source>There are more hints than the limit of %1, so the rest are left out.</source>
        <translation>Es gibt mehr Hinweise als die Grenze von %1, daher fehlen die übrigen.</translation>
    </message>
    <message>
        <source>The game ignores a script, because it has listed too many before it.</source>
        <translation>Das Spiel ignoriert ein Skript, weil es davor schon zu viele aufgelistet hat.</translation>
    </message>
</context>
<context>
    <name>lacquer::AdditionBar</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>For the Map Compiler</source>
        <translation>Für den Map-Compiler</translation>
    </message>
    <message>
        <source>For the Level Editor</source>
        <translation>Für den Level-Editor</translation>
    </message>
</context>
<context>
    <name>lacquer::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>lacquer::BrowserPanel</name>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Search materials</source>
        <translation>Materialien suchen</translation>
    </message>
    <message>
        <source>Name, keyword, image or level</source>
        <translation>Name, Schlüsselwort, Bild oder Level</translation>
    </message>
    <message>
        <source>Show as Grid</source>
        <translation>Als Raster zeigen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Defined More Than Once</source>
        <translation>Mehrfach definiert</translation>
    </message>
    <message>
        <source>Not Packed</source>
        <translation>Nicht gepackt</translation>
    </message>
    <message>
        <source>Not from the Base Game</source>
        <translation>Nicht aus dem Basisspiel</translation>
    </message>
    <message>
        <source>Images Without a Script</source>
        <translation>Bilder ohne Skript</translation>
    </message>
    <message>
        <source>Used by Any Level</source>
        <translation>Von einem Level verwendet</translation>
    </message>
    <message>
        <source>Used by This Level</source>
        <translation>Von diesem Level verwendet</translation>
    </message>
    <message>
        <source>In This File</source>
        <translation>In dieser Datei</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n gefunden</numerusform>
            <numerusform>%n gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Materials: %1</source>
        <translation>Materialien: %1</translation>
    </message>
    <message>
        <source>No game is open</source>
        <translation>Kein Spiel geöffnet</translation>
    </message>
    <message>
        <source>The File menu offers the games on this computer.</source>
        <translation>Das Menü „Datei“ bietet die Spiele auf diesem Rechner an.</translation>
    </message>
    <message>
        <source>Reading materials…</source>
        <translation>Materialien werden gelesen…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Try part of a name, a keyword, an image, or a level&apos;s name.</source>
        <translation>Versuchen Sie einen Teil eines Namens, ein Schlüsselwort, ein Bild oder den Namen eines Levels.</translation>
    </message>
    <message>
        <source>No materials yet</source>
        <translation>Noch keine Materialien</translation>
    </message>
    <message>
        <source>Drop an image or a folder of them on the window, or press the plus below.</source>
        <translation>Ziehen Sie ein Bild oder einen Ordner mit Bildern auf das Fenster, oder drücken Sie unten auf das Plus.</translation>
    </message>
    <message>
        <source>Nothing matches so far</source>
        <translation>Bisher passt nichts</translation>
    </message>
    <message>
        <source>The levels are still being read.</source>
        <translation>Die Level werden noch gelesen.</translation>
    </message>
</context>
<context>
    <name>lacquer::CaptureActions</name>
    <message>
        <source>Save Screenshot…</source>
        <translation>Bildschirmfoto speichern…</translation>
    </message>
    <message>
        <source>Copy Screenshot</source>
        <translation>Bildschirmfoto kopieren</translation>
    </message>
    <message>
        <source>Save Frame Sequence…</source>
        <translation>Bildfolge speichern…</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Bildschirmfoto</translation>
    </message>
    <message>
        <source>The viewport has no picture to save.</source>
        <translation>Die Vorschau hat kein Bild zum Speichern.</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>The picture for %1 could not be drawn.</source>
        <translation>Das Bild für %1 konnte nicht gezeichnet werden.</translation>
    </message>
    <message>
        <source>Save Screenshot</source>
        <translation>Bildschirmfoto speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save Frame Sequence</source>
        <translation>Bildfolge speichern</translation>
    </message>
    <message>
        <source>&amp;Frames:</source>
        <translation>&amp;Frames:</translation>
    </message>
    <message>
        <source>Frames per &amp;second:</source>
        <translation>Frames pro &amp;Sekunde:</translation>
    </message>
    <message>
        <source>As the viewport (%1 × %2)</source>
        <translation>Wie die Vorschau (%1 × %2)</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>Saving frames…</source>
        <translation>Frames werden gespeichert…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n frame(s) in %1</source>
        <translation>
            <numerusform>%n Frame in %1 gespeichert</numerusform>
            <numerusform>%n Frames in %1 gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists already. Replace it and the frames after it?</source>
        <translation>%1 existiert bereits. Diesen und die folgenden Frames ersetzen?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>lacquer::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vervollständigen</translation>
    </message>
</context>
<context>
    <name>lacquer::CostPanel</name>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>Cost on a target:</source>
        <translation>Kosten auf:</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielplattform</translation>
    </message>
    <message>
        <source>No material is selected</source>
        <translation>Kein Material ausgewählt</translation>
    </message>
    <message>
        <source>Its passes, memory and work for the CPU are listed here.</source>
        <translation>Hier stehen seine Durchgänge, sein Speicher und die Arbeit für die CPU.</translation>
    </message>
    <message>
        <source>Cannot do</source>
        <translation>Nicht möglich</translation>
    </message>
    <message>
        <source>CPU: positions</source>
        <translation>CPU: Positionen</translation>
    </message>
    <message>
        <source>CPU: normals</source>
        <translation>CPU: Normalen</translation>
    </message>
    <message>
        <source>CPU: colour of the fog pass</source>
        <translation>CPU: Farbe des Nebeldurchgangs</translation>
    </message>
    <message>
        <source>CPU, in fog: colour of stage %1</source>
        <translation>CPU, im Nebel: Farbe von Stufe %1</translation>
    </message>
    <message>
        <source>CPU: colour of stage %1</source>
        <translation>CPU: Farbe von Stufe %1</translation>
    </message>
    <message>
        <source>CPU: coordinates of the fog pass</source>
        <translation>CPU: Koordinaten des Nebeldurchgangs</translation>
    </message>
    <message>
        <source>CPU: coordinates of stage %1</source>
        <translation>CPU: Koordinaten von Stufe %1</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>%1, or %2 in fog</source>
        <translation>%1, im Nebel %2</translation>
    </message>
    <message>
        <source>Texture memory</source>
        <translation>Texturspeicher</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Nothing: the GPU makes every attribute.</source>
        <translation>Nichts: Die GPU erzeugt jedes Attribut.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>%1, or %2 over all passes</source>
        <translation>%1, über alle Durchgänge %2</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>%1, of which %2 need the CPU</source>
        <translation>%1, davon brauchen %2 die CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1: images %2, lightmaps %3, geometry %4</source>
        <translation>%1: Bilder %2, Lightmaps %3, Geometrie %4</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Its materials, by triangles × passes</source>
        <translation>Seine Materialien, nach Dreiecken × Durchgängen</translation>
    </message>
    <message>
        <source>%1 × %2, %3, CPU</source>
        <translation>%1 × %2, %3, CPU</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
</context>
<context>
    <name>lacquer::DiskWatcher</name>
    <message>
        <source>%1 is gone from the disk. Save it to keep it.</source>
        <translation>%1 ist vom Datenträger verschwunden. Speichern Sie die Datei, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>Vom Datenträger neu laden</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed.</source>
        <translation>%1 wurde von einem anderen Programm geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>Fremde Fassung laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Another program changed %1, and you have unsaved edits in it. Undo brings yours back if you load theirs.</source>
        <translation>Ein anderes Programm hat %1 geändert, und Sie haben darin ungespeicherte Änderungen. Wenn Sie die fremde Fassung laden, holt „Rückgängig“ Ihre zurück.</translation>
    </message>
</context>
<context>
    <name>lacquer::Document</name>
    <message>
        <source>Delete Text</source>
        <translation>Text löschen</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>In UTF-8 umwandeln</translation>
    </message>
</context>
<context>
    <name>lacquer::DocumentCommands</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>A&amp;lle speichern</translation>
    </message>
    <message>
        <source>&amp;Close File</source>
        <translation>Datei s&amp;chließen</translation>
    </message>
</context>
<context>
    <name>lacquer::DrawOrderPanel</name>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Why Here</source>
        <translation>Warum hier</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Batches to draw</source>
        <translation>Zu zeichnende Batches</translation>
    </message>
    <message>
        <source>Draw All</source>
        <translation>Alle zeichnen</translation>
    </message>
    <message>
        <source>Previous Batch</source>
        <translation>Voriger Batch</translation>
    </message>
    <message>
        <source>Next Batch</source>
        <translation>Nächster Batch</translation>
    </message>
    <message>
        <source>Nothing is drawn</source>
        <translation>Es wird nichts gezeichnet</translation>
    </message>
    <message>
        <source>The batches of the viewport&apos;s picture are listed here, in order.</source>
        <translation>Hier stehen der Reihe nach die Batches des Vorschaubilds.</translation>
    </message>
    <message>
        <source>Batch %1 of %2</source>
        <translation>Batch %1 von %2</translation>
    </message>
    <message>
        <source>Batches: %1</source>
        <translation>Batches: %1</translation>
    </message>
    <message>
        <source>Pick a batch to draw the frame up to it and learn why it comes there.</source>
        <translation>Wählen Sie einen Batch, um das Bild bis dorthin zu zeichnen und zu erfahren, warum er dort steht.</translation>
    </message>
    <message>
        <source>Draw Order</source>
        <translation>Zeichenreihenfolge</translation>
    </message>
    <message>
        <source>Pictures one by one: batches %1, passes %2. Grouped: batches %3, passes %4.</source>
        <translation>2D-Bilder einzeln: Batches %1, Durchgänge %2. Gruppiert: Batches %3, Durchgänge %4.</translation>
    </message>
</context>
<context>
    <name>lacquer::Drawer</name>
    <message>
        <source>Float This Panel, to Move It Elsewhere</source>
        <translation>Diesen Bereich lösen, um ihn zu verschieben</translation>
    </message>
    <message>
        <source>Open or Fold the Bottom &amp;Panel</source>
        <translation>Unteren &amp;Bereich öffnen oder einklappen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panels</translation>
    </message>
</context>
<context>
    <name>lacquer::EditorPointer</name>
    <message>
        <source>Change Number</source>
        <translation>Zahl ändern</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <source>%1 × %2, with alpha</source>
        <translation>%1 × %2, mit Alpha</translation>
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
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>Convert This File to UTF-8</source>
        <translation>Diese Datei in UTF-8 umwandeln</translation>
    </message>
    <message>
        <source>Not UTF-8: choose…</source>
        <translation>Nicht UTF-8: wählen…</translation>
    </message>
    <message>
        <source>This file is shown as Latin-1 until you name its encoding</source>
        <translation>Diese Datei wird als Latin-1 gezeigt, bis Sie ihre Kodierung nennen</translation>
    </message>
    <message>
        <source>The encoding of this file</source>
        <translation>Die Kodierung dieser Datei</translation>
    </message>
    <message>
        <source>lacquer.toml says that files which are not UTF-8 are:</source>
        <translation>Laut lacquer.toml sind Dateien, die nicht UTF-8 sind:</translation>
    </message>
    <message>
        <source>This game&apos;s files that are not UTF-8 are:</source>
        <translation>Dateien dieses Spiels, die nicht UTF-8 sind, sind:</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>In UTF-8 umwandeln</translation>
    </message>
    <message>
        <source>Choose Encoding</source>
        <translation>Kodierung wählen</translation>
    </message>
    <message>
        <source>Nothing was changed: %1 is read as %2, which has no “%3”.</source>
        <translation>Nichts wurde geändert: %1 wird als %2 gelesen, und darin gibt es kein „%3“.</translation>
    </message>
</context>
<context>
    <name>lacquer::EngineDialog</name>
    <message>
        <source>Choose the Game&apos;s Program</source>
        <translation>Programm des Spiels wählen</translation>
    </message>
    <message>
        <source>Test in Game starts this program, such as ioquake3 or openarena, on your files. It runs on a copy of your settings, so your own stay as they are.</source>
        <translation>„Im Spiel testen“ startet dieses Programm, etwa ioquake3 oder openarena, mit Ihren Dateien. Es läuft mit einer Kopie Ihrer Einstellungen, Ihre eigenen bleiben also unverändert.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>&amp;Programm:</translation>
    </message>
    <message>
        <source>Lacquer remembers it for this game.</source>
        <translation>Lacquer merkt es sich für dieses Spiel.</translation>
    </message>
    <message>
        <source>Name a file that can be run.</source>
        <translation>Geben Sie eine ausführbare Datei an.</translation>
    </message>
</context>
<context>
    <name>lacquer::EnginePair</name>
    <message>
        <source>Side by Side With</source>
        <translation>Nebeneinander mit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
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
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The explicit format spells out every value, so that a reader needs none of the engine&apos;s hidden rules.</source>
        <translation>Das explizite Format schreibt jeden Wert aus, sodass ein Leser keine der verborgenen Regeln der Engine braucht.</translation>
    </message>
    <message>
        <source>This material: %1</source>
        <translation>Dieses Material: %1</translation>
    </message>
    <message>
        <source>This file: %1</source>
        <translation>Diese Datei: %1</translation>
    </message>
    <message>
        <source>Everything in %1</source>
        <translation>Alles in %1</translation>
    </message>
    <message>
        <source>Explicit format (.material.toml)</source>
        <translation>Explizites Format (.material.toml)</translation>
    </message>
    <message>
        <source>Script (.shader)</source>
        <translation>Skript (.shader)</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Was:</translation>
    </message>
    <message>
        <source>&amp;As:</source>
        <translation>&amp;Als:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Unsaved edits are exported too.</source>
        <translation>Ungespeicherte Änderungen werden mit exportiert.</translation>
    </message>
    <message>
        <source>Name a folder. It is made if it does not exist.</source>
        <translation>Nennen Sie einen Ordner. Er wird angelegt, falls er nicht existiert.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Exported to %1. Materials: %2. Files: %3.</source>
        <translation>Nach %1 exportiert. Materialien: %2. Dateien: %3.</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Exportbericht</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>Missing files</source>
        <translation>Fehlende Dateien</translation>
    </message>
    <message>
        <source>Hidden by others</source>
        <translation>Von anderen verdeckt</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Show Folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Explicit Format or Scripts…</source>
        <translation>&amp;Explizites Format oder Skripte…</translation>
    </message>
    <message>
        <source>&amp;Web Page…</source>
        <translation>&amp;Webseite…</translation>
    </message>
</context>
<context>
    <name>lacquer::FamilyDialog</name>
    <message>
        <source>Make a Family</source>
        <translation>Familie erstellen</translation>
    </message>
    <message>
        <source>Copies of %1, one for each combination. Leave empty what stays as it is.</source>
        <translation>Kopien von %1, eine für jede Kombination. Lassen Sie leer, was bleiben soll.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Also a &amp;non-solid one of each</source>
        <translation>Von jedem auch ein &amp;nicht festes</translation>
    </message>
    <message>
        <source>&amp;Light strengths:</source>
        <translation>&amp;Lichtstärken:</translation>
    </message>
    <message>
        <source>N&amp;ames:</source>
        <translation>N&amp;amen:</translation>
    </message>
    <message>
        <source>New materials</source>
        <translation>Neue Materialien</translation>
    </message>
    <message>
        <source>Such as: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation>&amp;Farben:</translation>
    </message>
    <message>
        <source>&amp;Images:</source>
        <translation>&amp;Bilder:</translation>
    </message>
    <message>
        <source>New materials: %1.</source>
        <translation>Neue Materialien: %1.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
</context>
<context>
    <name>lacquer::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous Match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next Match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n gefunden</numerusform>
            <numerusform>%n gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>lacquer::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>lacquer::FormRowWidget</name>
    <message>
        <source>Move %1 up</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>%1 nach unten</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>lacquer::FrameExplainer</name>
    <message>
        <source>First in the portal&apos;s view</source>
        <translation>Als Erstes im Portalbild</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Als Erstes</translation>
    </message>
    <message>
        <source>Higher sort</source>
        <translation>Höherer Sortierwert</translation>
    </message>
    <message>
        <source>Another lightmap</source>
        <translation>Andere Lightmap</translation>
    </message>
    <message>
        <source>Same sort, loaded later</source>
        <translation>Gleich sortiert, später geladen</translation>
    </message>
    <message>
        <source>Level after entities</source>
        <translation>Level nach Entities</translation>
    </message>
    <message>
        <source>Later entity</source>
        <translation>Spätere Entity</translation>
    </message>
    <message>
        <source>In a later fog</source>
        <translation>In einem späteren Nebel</translation>
    </message>
    <message>
        <source>Lit after unlit</source>
        <translation>Beleuchtet nach unbeleuchtet</translation>
    </message>
    <message>
        <source>Last batch was full</source>
        <translation>Voriger Batch war voll</translation>
    </message>
    <message>
        <source>2D, over the view</source>
        <translation>2D, über dem Bild</translation>
    </message>
    <message>
        <source>This is the preview&apos;s backdrop, with sort %1.</source>
        <translation>Dies ist der Hintergrund der Vorschau, mit Sortierwert %1.</translation>
    </message>
    <message>
        <source>The game draws its default material here, which has sort %1.</source>
        <translation>Das Spiel zeichnet hier sein Standardmaterial, das den Sortierwert %1 hat.</translation>
    </message>
    <message>
        <source>Its sort is %1. %2</source>
        <translation>Sein Sortierwert ist %1. %2</translation>
    </message>
    <message>
        <source>Its sort is %1.</source>
        <translation>Sein Sortierwert ist %1.</translation>
    </message>
    <message>
        <source>Its sort is %1, as written on line %2 of %3.</source>
        <translation>Sein Sortierwert ist %1, wie in Zeile %2 von %3 geschrieben.</translation>
    </message>
    <message>
        <source>The view through a mirror or portal is drawn first, and the main view over it.</source>
        <translation>Der Blick durch einen Spiegel oder ein Portal wird zuerst gezeichnet, das Hauptbild darüber.</translation>
    </message>
    <message>
        <source>The game draws by ascending sort, never by distance.</source>
        <translation>Das Spiel zeichnet nach aufsteigendem Sortierwert, nie nach Entfernung.</translation>
    </message>
    <message>
        <source>It is drawn after %1, whose sort is only %2, whichever of them is nearer.</source>
        <translation>Es wird nach %1 gezeichnet, dessen Sortierwert nur %2 ist, gleich welches näher liegt.</translation>
    </message>
    <message>
        <source>The game loads a material once for each lightmap, and draws these copies in that order.</source>
        <translation>Das Spiel lädt ein Material einmal je Lightmap und zeichnet diese Kopien in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 has the same sort and is loaded earlier, so it is drawn first, whichever of them is nearer. To fix their order, give one of them a sort of its own.</source>
        <translation>%1 hat denselben Sortierwert und wird früher geladen, also zuerst gezeichnet, gleich welches näher liegt. Um die Reihenfolge festzulegen, geben Sie einem der beiden einen eigenen Sortierwert.</translation>
    </message>
    <message>
        <source>Within one material, entities are drawn in the order of the scene, and the level last.</source>
        <translation>Innerhalb eines Materials werden Entities in der Reihenfolge der Szene gezeichnet, das Level zuletzt.</translation>
    </message>
    <message>
        <source>Within one material, surfaces in no fog are drawn first, then those of each fog.</source>
        <translation>Innerhalb eines Materials werden zuerst Oberflächen ohne Nebel gezeichnet, dann die jedes Nebels.</translation>
    </message>
    <message>
        <source>Within one material, surfaces that a dynamic light reaches are drawn last.</source>
        <translation>Innerhalb eines Materials werden Oberflächen, die ein dynamisches Licht erreicht, zuletzt gezeichnet.</translation>
    </message>
    <message>
        <source>The batch before it was full, so the material goes on in a new one.</source>
        <translation>Der Batch davor war voll, daher geht das Material in einem neuen weiter.</translation>
    </message>
    <message>
        <source>Pictures are drawn over the view in the order in which the game asks for them, whatever their sort.</source>
        <translation>2D-Bilder werden in der Reihenfolge über die Szene gezeichnet, in der das Spiel sie anfordert, unabhängig vom Sortierwert.</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>lightmap</source>
        <translation>Lightmap</translation>
    </message>
    <message>
        <source>built-in image</source>
        <translation>eingebautes Bild</translation>
    </message>
    <message>
        <source>Sky box</source>
        <translation>Skybox</translation>
    </message>
    <message>
        <source>Dynamic light</source>
        <translation>Dynamisches Licht</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Default material</source>
        <translation>Standardmaterial</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Stufe %1: %2</translation>
    </message>
    <message>
        <source>Stages %1 and %2: %3</source>
        <translation>Stufen %1 und %2: %3</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>A light&apos;s glow</source>
        <translation>Leuchten eines Lichts</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Pictures are drawn in the order of the pile, whatever their sort. One joins an earlier batch of its material if that changes no pixel.</source>
        <translation>2D-Bilder werden in der Reihenfolge des Stapels gezeichnet, unabhängig vom Sortierwert. Eines schließt sich einem früheren Batch seines Materials an, wenn das kein Pixel ändert.</translation>
    </message>
</context>
<context>
    <name>lacquer::GamePreferences</name>
    <message>
        <source>%1 on %2</source>
        <extracomment>A mod and the game underneath it</extracomment>
        <translation>%1 auf %2</translation>
    </message>
</context>
<context>
    <name>lacquer::GameSearchPanel</name>
    <message>
        <source>Find in every script</source>
        <translation>In allen Skripten suchen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Find and Replace in &amp;Game…</source>
        <translation>Im S&amp;piel suchen und ersetzen…</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n gefunden</numerusform>
            <numerusform>%n gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Search the whole game</source>
        <translation>Das ganze Spiel durchsuchen</translation>
    </message>
    <message>
        <source>Packed scripts and unsaved edits are searched too.</source>
        <translation>Gepackte Skripte und ungespeicherte Änderungen werden mit durchsucht.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Matches replaced: %1</source>
        <translation>Ersetzte Treffer: %1</translation>
    </message>
    <message>
        <source>Replacing would change nothing.</source>
        <translation>Das Ersetzen würde nichts ändern.</translation>
    </message>
    <message>
        <source>Nothing was replaced, because %1 has changed since the preview.</source>
        <translation>Nichts wurde ersetzt, weil sich %1 seit der Vorschau geändert hat.</translation>
    </message>
    <message>
        <source>Replacing…</source>
        <translation>Ersetze …</translation>
    </message>
    <message>
        <source>%1 was left out, because it has changed since the preview.</source>
        <translation>%1 wurde ausgelassen, weil sich die Datei seit der Vorschau geändert hat.</translation>
    </message>
</context>
<context>
    <name>lacquer::GameSettings</name>
    <message>
        <source>&amp;Dialect</source>
        <translation>&amp;Dialekt</translation>
    </message>
    <message>
        <source>&amp;Base Game…</source>
        <translation>&amp;Basisspiel…</translation>
    </message>
    <message>
        <source>The engine whose reading of scripts is imitated</source>
        <translation>Die Engine, deren Lesart der Skripte nachgeahmt wird</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Keep Quake 3</source>
        <translation>Bei Quake 3 bleiben</translation>
    </message>
    <message>
        <source>These scripts use keywords of %1. Read them as that engine does?</source>
        <translation>Diese Skripte verwenden Schlüsselwörter von %1. Sollen sie wie von dieser Engine gelesen werden?</translation>
    </message>
    <message>
        <source>Base Game</source>
        <translation>Basisspiel</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>&amp;Base game:</source>
        <translation>&amp;Basisspiel:</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Images, scripts and levels that this game lacks are taken from the games under it. Each folder here lies over the one before it.</source>
        <translation>Bilder, Skripte und Level, die diesem Spiel fehlen, kommen aus den Spielen darunter. Jeder Ordner hier liegt über dem vorigen.</translation>
    </message>
    <message>
        <source>An empty field is left out.</source>
        <translation>Ein leeres Feld wird ausgelassen.</translation>
    </message>
    <message>
        <source>Over that:</source>
        <translation>Darüber:</translation>
    </message>
    <message>
        <source>&amp;Also Check For</source>
        <translation>&amp;Auch prüfen für</translation>
    </message>
    <message>
        <source>lacquer.toml names this engine.</source>
        <translation>lacquer.toml nennt diese Engine.</translation>
    </message>
    <message>
        <source>Also checked for: %1</source>
        <translation>Auch geprüft für: %1</translation>
    </message>
    <message>
        <source>Reading as %1. %2</source>
        <translation>Gelesen als %1. %2</translation>
    </message>
</context>
<context>
    <name>lacquer::GlView</name>
    <message>
        <source>The graphics driver gives no OpenGL context.</source>
        <translation>Der Grafiktreiber liefert keinen OpenGL-Kontext.</translation>
    </message>
    <message>
        <source>The graphics driver offers only OpenGL %1.%2.</source>
        <translation>Der Grafiktreiber bietet nur OpenGL %1.%2.</translation>
    </message>
    <message>
        <source>The graphics driver&apos;s OpenGL context cannot be used.</source>
        <translation>Der OpenGL-Kontext des Grafiktreibers ist nicht nutzbar.</translation>
    </message>
    <message>
        <source>The graphics driver has no framebuffer objects or no shaders, which Qt needs to show OpenGL.</source>
        <translation>Dem Grafiktreiber fehlen Framebuffer-Objekte oder Shader, die Qt zum Anzeigen von OpenGL braucht.</translation>
    </message>
</context>
<context>
    <name>lacquer::History</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
</context>
<context>
    <name>lacquer::ImageFiles</name>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>six faces</source>
        <translation>sechs Seiten</translation>
    </message>
    <message numerus="yes">
        <source>%n frames</source>
        <translation>
            <numerusform>%n Frame</numerusform>
            <numerusform>%n Frames</numerusform>
        </translation>
    </message>
    <message>
        <source>holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>soft alpha</source>
        <translation>weiches Alpha</translation>
    </message>
</context>
<context>
    <name>lacquer::ImagePicker</name>
    <message>
        <source>Choose a Video</source>
        <translation>Video wählen</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Search by name or folder</source>
        <translation>Nach Name oder Ordner suchen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>&amp;Both</source>
        <translation>&amp;Beides</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>&amp;Farbe</translation>
    </message>
    <message>
        <source>&amp;Alpha</source>
        <translation>&amp;Alpha</translation>
    </message>
    <message>
        <source>%1, %2 × %3, with alpha</source>
        <translation>%1, %2 × %3, mit Alpha</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>The game has more than these. Type a part of a name to find them.</source>
        <translation>Das Spiel hat noch mehr. Tippen Sie einen Teil des Namens, um sie zu finden.</translation>
    </message>
</context>
<context>
    <name>lacquer::LevelDialog</name>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>Search levels</source>
        <translation>Level suchen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>This game has no levels</source>
        <translation>Dieses Spiel hat keine Level</translation>
    </message>
    <message>
        <source>Lacquer looks for .bsp files in the maps folder.</source>
        <translation>Lacquer sucht .bsp-Dateien im Ordner maps.</translation>
    </message>
    <message>
        <source>No level matches</source>
        <translation>Kein Level passt</translation>
    </message>
</context>
<context>
    <name>lacquer::LevelLight</name>
    <message>
        <source>The level cannot be relit. %1</source>
        <translation>Das Level kann nicht neu beleuchtet werden. %1</translation>
    </message>
</context>
<context>
    <name>lacquer::ListEdit</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>lacquer::LookActions</name>
    <message>
        <source>Bloom</source>
        <translation>Bloom</translation>
    </message>
    <message>
        <source>Sky Backdrop…</source>
        <translation>Himmel als Hintergrund…</translation>
    </message>
    <message>
        <source>Bloom Settings…</source>
        <translation>Bloom-Einstellungen…</translation>
    </message>
    <message>
        <source>Pixels that are brighter than the threshold spread their light.</source>
        <translation>Pixel, die heller sind als die Schwelle, streuen ihr Licht.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>No sky</source>
        <translation>Kein Himmel</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>in Gebrauch</translation>
    </message>
    <message>
        <source>Pick a sky as the backdrop</source>
        <translation>Himmel als Hintergrund wählen</translation>
    </message>
</context>
<context>
    <name>lacquer::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
</context>
<context>
    <name>lacquer::ManualPanel</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Float or Dock the Manual</source>
        <translation>Handbuch lösen oder andocken</translation>
    </message>
    <message>
        <source>&amp;Help on the Word at the Caret</source>
        <translation>Hilfe zum &amp;Wort am Cursor</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Your &amp;First Material</source>
        <translation>Ihr &amp;erstes Material</translation>
    </message>
</context>
<context>
    <name>lacquer::ManualView</name>
    <message>
        <source>No part of the manual has all of these words. The manual is in English.</source>
        <translation>Kein Teil des Handbuchs enthält alle diese Wörter. Das Handbuch ist auf Englisch.</translation>
    </message>
</context>
<context>
    <name>lacquer::MaterialCommands</name>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Go to &amp;Material…</source>
        <translation>Zu &amp;Material gehen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Material…</source>
        <translation>Material &amp;duplizieren…</translation>
    </message>
    <message>
        <source>&amp;Delete Material</source>
        <translation>Material &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Copy Name</source>
        <translation>Namen &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Materials That Use This Image</source>
        <translation>&amp;Materialien mit diesem Bild</translation>
    </message>
    <message>
        <source>no script</source>
        <translation>kein Skript</translation>
    </message>
    <message>
        <source>Type parts of a material&apos;s or an image&apos;s name</source>
        <translation>Teile eines Material- oder Bildnamens eingeben</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Duplicate Material</source>
        <translation>Material duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete Material</source>
        <translation>Material löschen</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings it back.</source>
        <translation>%1 gelöscht. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>This material uses no image file.</source>
        <translation>Dieses Material verwendet keine Bilddatei.</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Materials deleted: %1. Undo brings them back.</source>
        <translation>Gelöschte Materialien: %1. „Rückgängig“ holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>lacquer::MaterialListModel</name>
    <message>
        <source>An image without a script.</source>
        <translation>Ein Bild ohne Skript.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Packed in %1.</source>
        <translation>Gepackt in %1.</translation>
    </message>
    <message numerus="yes">
        <source>Defined %n times; this one overrides the rest.</source>
        <translation>
            <numerusform>%n-mal definiert; diese Definition verdrängt die übrigen.</numerusform>
            <numerusform>%n-mal definiert; diese Definition verdrängt die übrigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Broken: the game cannot use it.</source>
        <translation>Fehlerhaft: Das Spiel kann es nicht verwenden.</translation>
    </message>
</context>
<context>
    <name>lacquer::ModFolder</name>
    <message>
        <source>No game reads this folder by itself, but Test in Game uses it.</source>
        <translation>Von sich aus liest kein Spiel diesen Ordner, aber „Im Spiel testen“ verwendet ihn.</translation>
    </message>
    <message>
        <source>%1 reads this folder.</source>
        <translation>%1 liest diesen Ordner.</translation>
    </message>
    <message>
        <source>%1 reads this folder when it is started with %2. Test in Game sees to that.</source>
        <translation>%1 liest diesen Ordner, wenn es mit %2 gestartet wird. „Im Spiel testen“ sorgt dafür.</translation>
    </message>
    <message>
        <source>Choose a Mod Folder</source>
        <translation>Mod-Ordner wählen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Name a folder. It is made if it does not exist.</source>
        <translation>Nennen Sie einen Ordner. Er wird angelegt, falls er nicht existiert.</translation>
    </message>
</context>
<context>
    <name>lacquer::ModelBar</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Holds one frame of the animation</source>
        <translation>Hält einen Frame der Animation fest</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stehend</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>Alle Frames</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>No skin</source>
        <translation>Kein Skin</translation>
    </message>
</context>
<context>
    <name>lacquer::NewMaterial</name>
    <message>
        <source>New Material</source>
        <translation>Neues Material</translation>
    </message>
</context>
<context>
    <name>lacquer::NewMaterialDialog</name>
    <message>
        <source>New Material</source>
        <translation>Neues Material</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Type part of an image&apos;s name, or leave it white</source>
        <translation>Teil eines Bildnamens eingeben oder weiß lassen</translation>
    </message>
    <message>
        <source>&amp;Image:</source>
        <translation>&amp;Bild:</translation>
    </message>
    <message>
        <source>&amp;Script:</source>
        <translation>&amp;Skript:</translation>
    </message>
    <message>
        <source>By its name: %1</source>
        <translation>Nach seinem Namen: %1</translation>
    </message>
</context>
<context>
    <name>lacquer::NoticeButton</name>
    <message>
        <source>What is missing or damaged in this scene</source>
        <translation>Was in dieser Szene fehlt oder beschädigt ist</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>lacquer::ObjectCommands</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Move Earlier</source>
        <translation>Früher einreihen</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>%1 umordnen</translation>
    </message>
    <message>
        <source>Move Later</source>
        <translation>Später einreihen</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tuch</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>Modell…</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Smoke Plume</source>
        <translation>Rauchsäule</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Picture or Video</source>
        <translation>Bild oder Video</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Klang …</translation>
    </message>
</context>
<context>
    <name>lacquer::Opener</name>
    <message>
        <source>Open &amp;Installed Game</source>
        <translation>&amp;Installiertes Spiel öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open &amp;Game Folder…</source>
        <translation>Spiel&amp;ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Mod…</source>
        <translation>&amp;Mod öffnen…</translation>
    </message>
    <message>
        <source>&amp;Reload from Disk</source>
        <translation>Vom Datenträger &amp;neu laden</translation>
    </message>
    <message>
        <source>The game has no material or image named %1.</source>
        <translation>Das Spiel hat kein Material und kein Bild namens %1.</translation>
    </message>
    <message>
        <source>The sample game is missing from this installation.</source>
        <translation>Das Beispielspiel fehlt in dieser Installation.</translation>
    </message>
    <message numerus="yes">
        <source>The Problems panel lists %n more.</source>
        <translation>
            <numerusform>Das Panel „Probleme“ nennt %n weiteres.</numerusform>
            <numerusform>Das Panel „Probleme“ nennt %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open Game Folder</source>
        <translation>Spielordner öffnen</translation>
    </message>
    <message>
        <source>Open Mod</source>
        <translation>Mod öffnen</translation>
    </message>
    <message>
        <source>A mod lies over its base game: its files are used first, and the rest come from the base.</source>
        <translation>Eine Mod liegt über ihrem Basisspiel: Ihre Dateien werden zuerst verwendet, der Rest kommt aus der Basis.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Mod folder:</source>
        <translation>&amp;Mod-Ordner:</translation>
    </message>
    <message>
        <source>&amp;Base game:</source>
        <translation>&amp;Basisspiel:</translation>
    </message>
    <message>
        <source>Name two folders that exist, such as mymod and baseq3.</source>
        <translation>Nennen Sie zwei vorhandene Ordner, etwa mymod und baseq3.</translation>
    </message>
    <message>
        <source>No game was found in the usual places</source>
        <translation>An den üblichen Orten wurde kein Spiel gefunden</translation>
    </message>
    <message>
        <source>Sample Game</source>
        <translation>Beispielspiel</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Diese Liste leeren</translation>
    </message>
    <message>
        <source>The base game %1 does not exist.</source>
        <translation>Das Basisspiel %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Lacquer cannot open %1. It opens scripts, explicit materials, pk3s, game folders, and levels in a game&apos;s maps folder.</source>
        <translation>Lacquer kann %1 nicht öffnen. Es öffnet Skripte, explizite Materialien, pk3-Dateien, Spielordner und Level im Ordner maps eines Spiels.</translation>
    </message>
    <message>
        <source>The scene was not opened.</source>
        <translation>Die Szene wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Game files (*.shader *.shaderx *.mtr *.material.toml *.scene.toml *.pk3 *.dpk *.bsp);;All files (*)</source>
        <translation>Spieldateien (*.shader *.shaderx *.mtr *.material.toml *.scene.toml *.pk3 *.dpk *.bsp);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>These materials are the base game&apos;s. To make your own, drop an image or a folder of them on the window.</source>
        <translation>Diese Materialien gehören zum Basisspiel. Für eigene ziehen Sie ein Bild oder einen Ordner mit Bildern auf das Fenster.</translation>
    </message>
</context>
<context>
    <name>lacquer::OptionActions</name>
    <message>
        <source>View Options</source>
        <translation>Ansichtsoptionen</translation>
    </message>
    <message>
        <source>View Mode</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>Lightmap Only</source>
        <translation>Nur Lightmap</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Overdraw</translation>
    </message>
    <message>
        <source>Player&apos;s Settings</source>
        <translation>Einstellungen des Spielers</translation>
    </message>
    <message>
        <source>Overbright</source>
        <translation>Overbright</translation>
    </message>
    <message>
        <source>Overbright: on as in full screen, off as in a window</source>
        <translation>Overbright: an wie im Vollbild, aus wie im Fenster</translation>
    </message>
    <message>
        <source>Vertex Lighting</source>
        <translation>Vertex-Beleuchtung</translation>
    </message>
    <message>
        <source>Detail Stages</source>
        <translation>Detailstufen</translation>
    </message>
    <message>
        <source>Texture Size</source>
        <translation>Texturgröße</translation>
    </message>
    <message>
        <source>Full (picmip 0)</source>
        <translation>Voll (picmip 0)</translation>
    </message>
    <message>
        <source>Half (picmip 1)</source>
        <translation>Halb (picmip 1)</translation>
    </message>
    <message>
        <source>Quarter (picmip 2)</source>
        <translation>Viertel (picmip 2)</translation>
    </message>
    <message>
        <source>Eighth (picmip 3)</source>
        <translation>Achtel (picmip 3)</translation>
    </message>
    <message>
        <source>Lights and Entities</source>
        <translation>Lichter und Entities</translation>
    </message>
    <message>
        <source>Dynamic Lights</source>
        <translation>Dynamische Lichter</translation>
    </message>
    <message>
        <source>Light Colour…</source>
        <translation>Lichtfarbe…</translation>
    </message>
    <message>
        <source>Entity Colour…</source>
        <translation>Entity-Farbe…</translation>
    </message>
    <message>
        <source>Doors and Platforms</source>
        <translation>Türen und Plattformen</translation>
    </message>
    <message>
        <source>Mirrors and Portals</source>
        <translation>Spiegel und Portale</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>Back End</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>In use: %1 on %2</source>
        <translation>In Gebrauch: %1 auf %2</translation>
    </message>
    <message>
        <source>Entity Colour</source>
        <translation>Entity-Farbe</translation>
    </message>
    <message>
        <source>Light Colour</source>
        <translation>Lichtfarbe</translation>
    </message>
    <message>
        <source>Light Style</source>
        <translation>Lichtstil</translation>
    </message>
</context>
<context>
    <name>lacquer::PixelPanel</name>
    <message>
        <source>Surface and Stage</source>
        <translation>Oberfläche und Stufe</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Why is this pixel that colour?</source>
        <translation>Warum hat dieses Pixel diese Farbe?</translation>
    </message>
    <message>
        <source>Shift+click it in the viewport.</source>
        <translation>Klicken Sie es in der Vorschau mit Umschalt an.</translation>
    </message>
    <message>
        <source>Nothing is drawn at this pixel</source>
        <translation>An diesem Pixel wird nichts gezeichnet</translation>
    </message>
    <message>
        <source>It has the colour of the background.</source>
        <translation>Es hat die Farbe des Hintergrunds.</translation>
    </message>
    <message>
        <source>Pixel %1, %2 at %3 s is %4</source>
        <translation>Pixel %1, %2 ist bei %3 s %4</translation>
    </message>
    <message>
        <source>Sort %1</source>
        <translation>Sortierwert %1</translation>
    </message>
    <message>
        <source>Failed the alpha test</source>
        <translation>Alphatest nicht bestanden</translation>
    </message>
    <message>
        <source>Failed the depth test</source>
        <translation>Tiefentest nicht bestanden</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
</context>
<context>
    <name>lacquer::PlaybackBar</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder Anhalten</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Time in seconds</source>
        <translation>Zeit in Sekunden</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
</context>
<context>
    <name>lacquer::ProblemBanner</name>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>lacquer::ProblemListModel</name>
    <message>
        <source>A level uses this.</source>
        <translation>Ein Level verwendet dies.</translation>
    </message>
</context>
<context>
    <name>lacquer::ProblemStore</name>
    <message>
        <source>The file has changed since it was checked. Try again.</source>
        <translation>Die Datei wurde seit der Prüfung geändert. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Apply Certain Fixes</source>
        <translation>Sichere Korrekturen anwenden</translation>
    </message>
    <message>
        <source>No problem of this file has a certain fix.</source>
        <translation>Für kein Problem dieser Datei gibt es eine sichere Korrektur.</translation>
    </message>
    <message>
        <source>Change %1 on the disk?</source>
        <translation>%1 auf der Festplatte ändern?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>lacquer::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Choose &amp;Checks…</source>
        <translation>Prüfungen &amp;wählen…</translation>
    </message>
    <message>
        <source>Apply Certain Fixes to This File</source>
        <translation>Sichere Korrekturen auf diese Datei anwenden</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation>Probleme filtern</translation>
    </message>
    <message>
        <source>Only This File</source>
        <translation>Nur diese Datei</translation>
    </message>
    <message>
        <source>No game is open</source>
        <translation>Kein Spiel geöffnet</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>The buttons and the filter above hide the rest.</source>
        <translation>Die Schaltflächen und der Filter oben verbergen den Rest.</translation>
    </message>
    <message>
        <source>Turn Off %1 for This Game</source>
        <translation>%1 für dieses Spiel abschalten</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Untick what you do not want to hear about in this game.</source>
        <translation>Wählen Sie ab, wovon Sie in diesem Spiel nichts hören möchten.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Check Base Games Too</source>
        <translation>Auch Basisspiele prüfen</translation>
    </message>
    <message>
        <source>Turned off by lacquer.toml</source>
        <translation>Von lacquer.toml abgeschaltet</translation>
    </message>
    <message>
        <source>Scripts are checked as you type, and with them images, levels, models and packages.</source>
        <translation>Skripte werden beim Tippen geprüft, und mit ihnen Bilder, Level, Modelle und Pakete.</translation>
    </message>
    <message>
        <source>Check All Packs Too</source>
        <translation>Auch alle Pakete prüfen</translation>
    </message>
    <message>
        <source>No problems in the loose files</source>
        <translation>Keine Probleme in den losen Dateien</translation>
    </message>
    <message>
        <source>This game has many packs. The button above checks them too.</source>
        <translation>Dieses Spiel hat viele Pakete. Die Schaltfläche oben prüft auch sie.</translation>
    </message>
</context>
<context>
    <name>lacquer::QuickPick</name>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>lacquer::Recovery</name>
    <message>
        <source>Unsaved text would not survive a crash. %1</source>
        <translation>Ungespeicherter Text würde einen Absturz nicht überstehen. %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Lacquer ended with unsaved changes to %1.</source>
        <translation>Lacquer wurde mit ungespeicherten Änderungen an %1 beendet.</translation>
    </message>
    <message>
        <source>%1 has changed on the disk since. Undo shows that version.</source>
        <translation>%1 wurde seitdem auf dem Datenträger geändert. „Rückgängig“ zeigt jene Fassung.</translation>
    </message>
    <message>
        <source>Restore Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>a new scene</source>
        <translation>eine neue Szene</translation>
    </message>
</context>
<context>
    <name>lacquer::RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Your scripts, levels, map sources, models, skins and scenes follow. You see the changes first.</source>
        <translation>Ihre Skripte, Level, Map-Quellen, Modelle, Skins und Szenen werden angepasst. Sie sehen die Änderungen zuerst.</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Was:</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Neuer Name:</translation>
    </message>
    <message>
        <source>The material %1</source>
        <translation>Das Material %1</translation>
    </message>
    <message>
        <source>The image %1</source>
        <translation>Das Bild %1</translation>
    </message>
    <message>
        <source>The folder %1</source>
        <translation>Den Ordner %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>This definition is unsaved, packed or hidden, so only its text changes.</source>
        <translation>Diese Definition ist ungespeichert, gepackt oder verdeckt; daher ändert sich nur ihr Text.</translation>
    </message>
</context>
<context>
    <name>lacquer::RenamePreview</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>These files are written at once, all or none. To take it back, rename again.</source>
        <translation>Diese Dateien werden sofort geschrieben, alle oder keine. Um es zurückzunehmen, benennen Sie erneut um.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Cannot follow: %1</source>
        <translation>Nicht anpassbar: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>Moved: %1</source>
        <translation>Verschoben: %1</translation>
    </message>
    <message>
        <source>Files in a pk3 or a base game keep the old names, and may no longer find what they name.</source>
        <translation>Dateien in einer pk3 oder einem Basisspiel behalten die alten Namen und finden das Genannte womöglich nicht mehr.</translation>
    </message>
</context>
<context>
    <name>lacquer::RenameSteps</name>
    <message>
        <source>Save your changes first?</source>
        <translation>Zuerst Ihre Änderungen speichern?</translation>
    </message>
    <message>
        <source>Renaming changes the files on the disk.</source>
        <translation>Umbenennen ändert die Dateien auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>Alle speichern</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Looking for the name</source>
        <translation>Der Name wird gesucht</translation>
    </message>
    <message>
        <source>Renaming</source>
        <translation>Umbenennen läuft</translation>
    </message>
    <message>
        <source>Levels or models such as %1 use this name, and will no longer find the script.</source>
        <translation>Level oder Modelle wie %1 verwenden diesen Namen und werden das Skript nicht mehr finden.</translation>
    </message>
    <message>
        <source>The levels are still being read, and some may use this name.</source>
        <translation>Die Level werden noch gelesen, und einige verwenden vielleicht diesen Namen.</translation>
    </message>
</context>
<context>
    <name>lacquer::ReplacePreview</name>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>The lines before and after</source>
        <translation>Die Zeilen vorher und nachher</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Files that are not shown: %1.</source>
        <translation>Nicht gezeigte Dateien: %1.</translation>
    </message>
    <message>
        <source>Files that change: %1. One Undo takes all back. Nothing is written until you save all.</source>
        <translation>Dateien, die sich ändern: %1. Ein Rückgängig nimmt alles zurück. Geschrieben wird erst, wenn Sie alles speichern.</translation>
    </message>
</context>
<context>
    <name>lacquer::SaveDialog</name>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Files that will be written</source>
        <translation>Dateien, die geschrieben werden</translation>
    </message>
    <message>
        <source>Writes:</source>
        <translation>Schreibt:</translation>
    </message>
    <message>
        <source>Keep a &amp;copy under a new name. The game&apos;s own material stays as it is.</source>
        <translation>Eine &amp;Kopie unter neuem Namen behalten. Das Material des Spiels bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Keep &amp;copies under new names. The game&apos;s own materials stay as they are.</source>
        <translation>&amp;Kopien unter neuen Namen behalten. Die Materialien des Spiels bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>&amp;Override everywhere. Every level shows your change.</source>
        <translation>Über&amp;all überschreiben. Jedes Level zeigt Ihre Änderung.</translation>
    </message>
    <message>
        <source>New &amp;name:</source>
        <translation>Neuer &amp;Name:</translation>
    </message>
    <message>
        <source>Their &amp;names start with:</source>
        <translation>Ihre &amp;Namen beginnen mit:</translation>
    </message>
    <message>
        <source>As a &amp;patch for pure servers:</source>
        <translation>Als &amp;Patch für Pure-Server:</translation>
    </message>
    <message>
        <source>The patch&apos;s file name</source>
        <translation>Der Dateiname des Patches</translation>
    </message>
    <message>
        <source>Name a folder. It is made if it does not exist.</source>
        <translation>Nennen Sie einen Ordner. Er wird angelegt, falls er nicht existiert.</translation>
    </message>
    <message>
        <source>A patch has a name like zz-mine.pk3, without spaces.</source>
        <translation>Ein Patch hat einen Namen wie zz-mine.pk3, ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>a copy, with rival definitions switched off</source>
        <translation>eine Kopie, mit abgeschalteten Konkurrenten</translation>
    </message>
    <message>
        <source>rival definitions are switched off</source>
        <translation>konkurrierende Definitionen werden abgeschaltet</translation>
    </message>
    <message>
        <source>%1 has to change too, and has unsaved edits. Save it first.</source>
        <translation>%1 muss sich ebenfalls ändern und hat ungespeicherte Änderungen. Speichern Sie es zuerst.</translation>
    </message>
</context>
<context>
    <name>lacquer::SavedVersionKey</name>
    <message>
        <source>Saved Version (Hold)</source>
        <translation>Gespeicherte Fassung (halten)</translation>
    </message>
</context>
<context>
    <name>lacquer::Saver</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Scripts (*.shader)</source>
        <translation>Skripte (*.shader)</translation>
    </message>
    <message>
        <source>Explicit materials (*.material.toml)</source>
        <translation>Explizite Materialien (*.material.toml)</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost if you do not save them.</source>
        <translation>Sie gehen verloren, wenn Sie sie nicht speichern.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>With this file alone, the game would go on using another definition of what you changed, or would change other materials. Lacquer can switch the definitions off that are in the way.</source>
        <translation>Mit dieser Datei allein würde das Spiel für Ihre Änderung weiter eine andere Definition verwenden oder andere Materialien ändern. Lacquer kann die Definitionen abschalten, die im Weg sind.</translation>
    </message>
    <message>
        <source>Save and Override</source>
        <translation>Speichern und überschreiben</translation>
    </message>
    <message>
        <source>Save Only This File</source>
        <translation>Nur diese Datei speichern</translation>
    </message>
    <message>
        <source>%1 is inside %2, so your changes go into a folder of your own.</source>
        <translation>%1 liegt in %2, daher kommen Ihre Änderungen in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>%1 is new. Choose the folder that holds your work on this game.</source>
        <translation>%1 ist neu. Wählen Sie den Ordner für Ihre Arbeit an diesem Spiel.</translation>
    </message>
    <message>
        <source>Your copy is %1. Levels show it once you give that name to their surfaces in the level editor.</source>
        <translation>Ihre Kopie heißt %1. Level zeigen sie, sobald Sie ihren Flächen im Level-Editor diesen Namen geben.</translation>
    </message>
    <message>
        <source>Make This One Win</source>
        <translation>Diese gewinnen lassen</translation>
    </message>
    <message>
        <source>The game will use this definition of %1, and every other material stays as it is. The definitions that are in the way are switched off, in copies of their scripts where those are not yours.</source>
        <translation>Das Spiel wird diese Definition von %1 verwenden, und jedes andere Material bleibt, wie es ist. Die Definitionen, die im Weg sind, werden abgeschaltet; in Kopien ihrer Skripte, wo diese nicht Ihre sind.</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Your changes are still in the editor; try Save As.</source>
        <translation>Ihre Änderungen sind noch im Editor; versuchen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Drop your other edits in %1?</source>
        <translation>Ihre anderen Änderungen in %1 verwerfen?</translation>
    </message>
    <message>
        <source>Only the materials that you changed go along, and no deletion or comment beside them.</source>
        <translation>Nur die Materialien, die Sie geändert haben, werden übernommen, aber keine Löschung und kein Kommentar daneben.</translation>
    </message>
    <message>
        <source>Drop Them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Scenes (*.scene.toml)</source>
        <translation>Szenen (*.scene.toml)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichere …</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneCommands</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>New 2D Scene</source>
        <translation>Neue 2D-Szene</translation>
    </message>
    <message>
        <source>Open Scene…</source>
        <translation>Szene öffnen…</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>Szene speichern</translation>
    </message>
    <message>
        <source>Save Scene As…</source>
        <translation>Szene speichern unter…</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Pick one of the game&apos;s scenes</source>
        <translation>Eine Szene des Spiels wählen</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Szene öffnen</translation>
    </message>
    <message>
        <source>Scenes (*.scene.toml);;All files (*)</source>
        <translation>Szenen (*.scene.toml);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneEditor</name>
    <message>
        <source>Move Camera</source>
        <translation>Kamera bewegen</translation>
    </message>
    <message>
        <source>A scene with unsaved changes is back in the Scene panel.</source>
        <translation>Eine Szene mit ungespeicherten Änderungen ist wieder im Panel „Szene“.</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneForm</name>
    <message>
        <source>The game has nothing of this kind to pick.</source>
        <translation>Das Spiel hat nichts dieser Art zur Auswahl.</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Teil des Namens eingeben</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1, number %2</source>
        <translation>%1, Zahl %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Pick from the Game…</source>
        <translation>Aus dem Spiel wählen…</translation>
    </message>
    <message>
        <source>Use the Selected Material</source>
        <translation>Ausgewähltes Material verwenden</translation>
    </message>
    <message>
        <source>Open This Material</source>
        <translation>Dieses Material öffnen</translation>
    </message>
    <message>
        <source>The game has no material or image named %1.</source>
        <translation>Das Spiel hat kein Material und kein Bild namens %1.</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneHandles</name>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
</context>
<context>
    <name>lacquer::SceneList</name>
    <message>
        <source>The scene&apos;s objects</source>
        <translation>Die Objekte der Szene</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 zeigen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
</context>
<context>
    <name>lacquer::ScenePanel</name>
    <message>
        <source>Scene tools</source>
        <translation>Szenenwerkzeuge</translation>
    </message>
    <message>
        <source>Show in Viewport</source>
        <translation>In der Vorschau zeigen</translation>
    </message>
    <message>
        <source>No scene yet</source>
        <translation>Noch keine Szene</translation>
    </message>
    <message>
        <source>Put shapes, models, smoke and lights together, and see how their materials sort and blend.</source>
        <translation>Stellen Sie Formen, Modelle, Rauch und Lichter zusammen, und sehen Sie, wie ihre Materialien sortiert und gemischt werden.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>New scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>Scene Objects</source>
        <translation>Szenenobjekte</translation>
    </message>
</context>
<context>
    <name>lacquer::SearchField</name>
    <message>
        <source>Match Case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Whole Words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Regular Expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
</context>
<context>
    <name>lacquer::SetCommands</name>
    <message>
        <source>Reading the images</source>
        <translation>Bilder werden gelesen</translation>
    </message>
    <message>
        <source>The game finds only files that lie inside it, so the new ones go into a mod folder.</source>
        <translation>Das Spiel findet nur Dateien, die in ihm liegen; daher kommen die neuen in einen Mod-Ordner.</translation>
    </message>
    <message>
        <source>Writing the new files</source>
        <translation>Neue Dateien werden geschrieben</translation>
    </message>
    <message>
        <source>Save %1 first?</source>
        <translation>%1 zuerst speichern?</translation>
    </message>
    <message>
        <source>The new materials are added to that file.</source>
        <translation>Die neuen Materialien werden dieser Datei hinzugefügt.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>There are no images in it.</source>
        <translation>Darin sind keine Bilder.</translation>
    </message>
    <message>
        <source>The set is written into %1.</source>
        <translation>Das Set wurde nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>No material was made.</source>
        <translation>Es wurde kein Material erstellt.</translation>
    </message>
    <message>
        <source>&amp;New Material…</source>
        <translation>&amp;Neues Material…</translation>
    </message>
    <message>
        <source>Give It a Script…</source>
        <translation>Skript dafür anlegen…</translation>
    </message>
    <message>
        <source>New from &amp;Image File…</source>
        <translation>Neu aus &amp;Bilddatei…</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>New Set from a F&amp;older…</source>
        <translation>Neues Set aus &amp;Ordner…</translation>
    </message>
    <message>
        <source>Choose a Folder of Images</source>
        <translation>Ordner mit Bildern wählen</translation>
    </message>
    <message>
        <source>Make a &amp;Family…</source>
        <translation>&amp;Familie erstellen…</translation>
    </message>
    <message>
        <source>Copy the Image</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>The game finds only images that lie inside it.</source>
        <translation>Das Spiel findet nur Bilder, die in ihm liegen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
</context>
<context>
    <name>lacquer::SetDialog</name>
    <message>
        <source>New Set</source>
        <translation>Neues Set</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>&amp;Folder in the game:</source>
        <translation>&amp;Ordner im Spiel:</translation>
    </message>
    <message>
        <source>Images that are left out: %1. %2</source>
        <translation>Ausgelassene Bilder: %1. %2</translation>
    </message>
    <message>
        <source>Proposed materials</source>
        <translation>Vorgeschlagene Materialien</translation>
    </message>
    <message>
        <source>&amp;Join as Frames</source>
        <translation>Als Frames &amp;verbinden</translation>
    </message>
    <message>
        <source>&amp;Separate</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>&amp;Tick or Untick</source>
        <translation>An- oder ab&amp;wählen</translation>
    </message>
    <message>
        <source>&amp;Kind of the selected:</source>
        <translation>&amp;Art der Auswahl:</translation>
    </message>
    <message>
        <source>There is nothing to write: the game draws these images as they are.</source>
        <translation>Es gibt nichts zu schreiben: Das Spiel zeichnet diese Bilder, wie sie sind.</translation>
    </message>
    <message>
        <source>Materials to write: %1. Images to copy into the game: %2. An image with no script is a plain lit wall. Double-click a name to change it.</source>
        <translation>Zu schreibende Materialien: %1. Ins Spiel zu kopierende Bilder: %2. Ein Bild ohne Skript ist eine einfache beleuchtete Wand. Doppelklicken Sie auf einen Namen, um ihn zu ändern.</translation>
    </message>
</context>
<context>
    <name>lacquer::SetModel</name>
    <message>
        <source>No Script</source>
        <translation>Kein Skript</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Made Of</source>
        <translation>Besteht aus</translation>
    </message>
    <message>
        <source>Has a Script</source>
        <translation>Hat ein Skript</translation>
    </message>
    <message>
        <source>The game takes %1 frames, so some are skipped.</source>
        <translation>Das Spiel nimmt %1 Frames; daher werden einige übersprungen.</translation>
    </message>
</context>
<context>
    <name>lacquer::Shell</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>&amp;Material</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>G&amp;ame</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Quick actions</source>
        <translation>Schnellaktionen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panels</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>E&amp;instellungen</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>lacquer::ShortcutDialog</name>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>Pick a command, click into New key, and press the key that it should have.</source>
        <translation>Wählen Sie einen Befehl, klicken Sie in „Neue Taste“ und drücken Sie die Taste, die er haben soll.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Change a number in the text:</source>
        <translation>Zahl im Text ändern:</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>New key:</source>
        <translation>Neue Taste:</translation>
    </message>
    <message>
        <source>Take It from the Other</source>
        <translation>Dem anderen wegnehmen</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same key.</source>
        <translation>„%1“ und „%2“ haben dieselbe Taste.</translation>
    </message>
    <message>
        <source>Keys that you have changed are bold.</source>
        <translation>Tasten, die Sie geändert haben, sind fett.</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse…</source>
        <translation>&amp;Tasten und Maus…</translation>
    </message>
</context>
<context>
    <name>lacquer::Shortcuts</name>
    <message>
        <source>%1 opens the menu %2.</source>
        <translation>%1 öffnet das Menü %2.</translation>
    </message>
    <message>
        <source>%1 is needed for typing.</source>
        <translation>%1 wird zum Schreiben gebraucht.</translation>
    </message>
    <message>
        <source>%1drag or %2drag</source>
        <translation>%1Ziehen oder %2Ziehen</translation>
    </message>
    <message>
        <source>%1drag</source>
        <translation>%1Ziehen</translation>
    </message>
    <message>
        <source>Drag with the middle button</source>
        <translation>Ziehen mit der mittleren Taste</translation>
    </message>
    <message>
        <source>(no key)</source>
        <translation>(keine Taste)</translation>
    </message>
</context>
<context>
    <name>lacquer::SortScale</name>
    <message>
        <source>Scale of sorts</source>
        <translation>Skala der Sortierwerte</translation>
    </message>
    <message numerus="yes">
        <source>%n materials</source>
        <translation>
            <numerusform>%n Material</numerusform>
            <numerusform>%n Materialien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lacquer::StageView</name>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
</context>
<context>
    <name>lacquer::StandingBanner</name>
    <message>
        <source>Go to Winner</source>
        <translation>Zum Gewinner</translation>
    </message>
    <message>
        <source>The game never reads this file: a stronger one has the same name.</source>
        <translation>Das Spiel liest diese Datei nie: Eine vorrangige hat denselben Namen.</translation>
    </message>
    <message>
        <source>The game cannot reach this definition, so editing it changes nothing.</source>
        <translation>Das Spiel erreicht diese Definition nicht, daher ändert ihr Bearbeiten nichts.</translation>
    </message>
    <message>
        <source>Make This One Win…</source>
        <translation>Diese gewinnen lassen…</translation>
    </message>
    <message>
        <source>%1 defines this name too, on line %2. Between two loose scripts the game may use either.</source>
        <translation>%1 definiert diesen Namen auch, in Zeile %2. Von zwei losen Skripten kann das Spiel jedes verwenden.</translation>
    </message>
    <message>
        <source>The game ignores this copy. It uses %1, line %2, in %3.</source>
        <translation>Das Spiel ignoriert diese Kopie. Es verwendet %1, Zeile %2, in %3.</translation>
    </message>
</context>
<context>
    <name>lacquer::SubjectActions</name>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Open Level…</source>
        <translation>Level öffnen…</translation>
    </message>
    <message>
        <source>Leave Level</source>
        <translation>Level verlassen</translation>
    </message>
    <message>
        <source>Previous Spawn Point</source>
        <translation>Voriger Startpunkt</translation>
    </message>
    <message>
        <source>Next Spawn Point</source>
        <translation>Nächster Startpunkt</translation>
    </message>
    <message>
        <source>Reset Camera</source>
        <translation>Kamera zurücksetzen</translation>
    </message>
    <message>
        <source>Back to this spawn point</source>
        <translation>Zurück zu diesem Startpunkt</translation>
    </message>
    <message>
        <source>What the material is shown on</source>
        <translation>Worauf das Material gezeigt wird</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tuch</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Smoke Plume</source>
        <translation>Rauchsäule</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Flat (2D)</source>
        <translation>Flach (2D)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Your Scene</source>
        <translation>Ihre Szene</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>Level…</source>
        <translation>Level…</translation>
    </message>
    <message>
        <source>Spawn %1/%2</source>
        <translation>Start %1/%2</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
</context>
<context>
    <name>lacquer::SunHandle</name>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Drag to move the sun</source>
        <translation>Ziehen Sie, um die Sonne zu bewegen</translation>
    </message>
    <message>
        <source>Move Sun</source>
        <translation>Sonne bewegen</translation>
    </message>
</context>
<context>
    <name>lacquer::TaskIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>lacquer::TestInGame</name>
    <message>
        <source>The game shows what you saved.</source>
        <translation>Das Spiel zeigt, was Sie gespeichert haben.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>Das Spiel wurde beendet.</translation>
    </message>
    <message>
        <source>&amp;Test in Game</source>
        <translation>Im Spiel &amp;testen</translation>
    </message>
    <message>
        <source>Choose the Game&apos;s Pro&amp;gram…</source>
        <translation>Pro&amp;gramm des Spiels wählen…</translation>
    </message>
    <message>
        <source>Select a material or show a level, to see it in the game.</source>
        <translation>Wählen Sie ein Material oder zeigen Sie ein Level, um es im Spiel zu sehen.</translation>
    </message>
    <message>
        <source>Looking for the game</source>
        <translation>Das Spiel wird gesucht</translation>
    </message>
    <message>
        <source>Preparing the game</source>
        <translation>Das Spiel wird vorbereitet</translation>
    </message>
    <message>
        <source>Reloading the game…</source>
        <translation>Das Spiel lädt neu…</translation>
    </message>
    <message>
        <source>Starting %1…</source>
        <translation>%1 wird gestartet…</translation>
    </message>
</context>
<context>
    <name>lacquer::TextCommands</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Größerer Text</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Kleinerer Text</translation>
    </message>
    <message>
        <source>C&amp;omplete Word</source>
        <translation>Wort &amp;vervollständigen</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>Schnell&amp;korrektur…</translation>
    </message>
    <message>
        <source>&amp;Toggle Comment</source>
        <translation>K&amp;ommentar umschalten</translation>
    </message>
    <message>
        <source>&amp;Increase Number</source>
        <translation>Zahl er&amp;höhen</translation>
    </message>
    <message>
        <source>&amp;Decrease Number</source>
        <translation>Zahl verrin&amp;gern</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>Rückwä&amp;rts suchen</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Explain the Word at the Caret</source>
        <translation>Wort am &amp;Cursor erklären</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Zu Z&amp;eile gehen…</translation>
    </message>
    <message>
        <source>Go to the &amp;Definition That the Game Uses</source>
        <translation>Zur &amp;Definition, die das Spiel verwendet</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>Voriges &amp;Problem</translation>
    </message>
    <message>
        <source>Next &amp;File</source>
        <translation>Nächste D&amp;atei</translation>
    </message>
    <message>
        <source>Previous F&amp;ile</source>
        <translation>Vorige Date&amp;i</translation>
    </message>
    <message>
        <source>No fix is known for this line</source>
        <translation>Für diese Zeile ist keine Korrektur bekannt</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Zu Zeile gehen</translation>
    </message>
    <message>
        <source>Line (1 to %1):</source>
        <translation>Zeile (1 bis %1):</translation>
    </message>
    <message>
        <source>This file has no problems.</source>
        <translation>Diese Datei hat keine Probleme.</translation>
    </message>
    <message>
        <source>Wrap Long Lines</source>
        <translation>Lange Zeilen umbrechen</translation>
    </message>
    <message>
        <source>For&amp;mat Script</source>
        <translation>Skript for&amp;matieren</translation>
    </message>
    <message>
        <source>Only scripts are formatted, and this is an explicit file.</source>
        <translation>Nur Skripte werden formatiert, und dies ist eine explizite Datei.</translation>
    </message>
    <message>
        <source>Formatting changes nothing here.</source>
        <translation>Das Formatieren ändert hier nichts.</translation>
    </message>
    <message>
        <source>Format Script</source>
        <translation>Skript formatieren</translation>
    </message>
</context>
<context>
    <name>lacquer::TextEditor</name>
    <message>
        <source>Text of %1</source>
        <translation>Text von %1</translation>
    </message>
    <message>
        <source>Press Escape, then Tab, to leave the text.</source>
        <translation>Drücken Sie Escape und dann Tab, um den Text zu verlassen.</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Einrücken</translation>
    </message>
    <message>
        <source>Unindent</source>
        <translation>Ausrücken</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>Zahl ändern</translation>
    </message>
</context>
<context>
    <name>lacquer::TextPanel</name>
    <message>
        <source>Open files</source>
        <translation>Offene Dateien</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>Keine Datei geöffnet</translation>
    </message>
    <message>
        <source>Pick a material on the left, or open a game, a pk3 or a script.</source>
        <translation>Wählen Sie links ein Material, oder öffnen Sie ein Spiel, eine pk3 oder ein Skript.</translation>
    </message>
    <message>
        <source>%1
It is packed. Saving offers a copy under a new name, or an override.</source>
        <translation>%1
Die Datei ist gepackt. Speichern bietet eine Kopie unter neuem Namen oder ein Überschreiben an.</translation>
    </message>
    <message>
        <source>%1 has no script</source>
        <translation>%1 hat kein Skript</translation>
    </message>
    <message>
        <source>The game draws the plain image. Give it a script to make it glow, blend or move.</source>
        <translation>Das Spiel zeichnet das bloße Bild. Geben Sie ihm ein Skript, damit es leuchtet, mischt oder sich bewegt.</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
</context>
<context>
    <name>lacquer::UsedInPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Oberflächen</translation>
    </message>
    <message>
        <source>Fly to Previous Use</source>
        <translation>Zur vorigen Verwendung fliegen</translation>
    </message>
    <message>
        <source>Fly to Next Use</source>
        <translation>Zur nächsten Verwendung fliegen</translation>
    </message>
    <message>
        <source>No material is selected</source>
        <translation>Kein Material ausgewählt</translation>
    </message>
    <message>
        <source>The levels and models that use it are listed here.</source>
        <translation>Hier stehen die Level und Modelle, die es verwenden.</translation>
    </message>
    <message>
        <source>Reading the game&apos;s levels and models…</source>
        <translation>Level und Modelle des Spiels werden gelesen…</translation>
    </message>
    <message>
        <source>No level or model uses this material</source>
        <translation>Kein Level und kein Modell verwendet dieses Material</translation>
    </message>
    <message>
        <source>The game&apos;s code may still ask for it by name.</source>
        <translation>Der Code des Spiels kann es trotzdem über seinen Namen anfordern.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>No model lies beside %1.</source>
        <translation>Neben %1 liegt kein Modell.</translation>
    </message>
    <message>
        <source>No level uses this material.</source>
        <translation>Kein Level verwendet dieses Material.</translation>
    </message>
    <message>
        <source>Click a row to see the material there.</source>
        <translation>Klicken Sie auf eine Zeile, um das Material dort zu sehen.</translation>
    </message>
    <message>
        <source>%1 names the material, but shows it nowhere.</source>
        <translation>%1 nennt das Material, zeigt es aber nirgends.</translation>
    </message>
    <message>
        <source>Place %1 of %2 in %3</source>
        <translation>Stelle %1 von %2 in %3</translation>
    </message>
    <message>
        <source>Used In</source>
        <translation>Verwendet in</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewOverlay</name>
    <message>
        <source>No material to show</source>
        <translation>Kein Material zu zeigen</translation>
    </message>
    <message>
        <source>Pick one under Materials, put the caret in one, or open a level.</source>
        <translation>Wählen Sie eines unter „Materialien“, setzen Sie den Cursor in eines, oder öffnen Sie ein Level.</translation>
    </message>
    <message>
        <source>Show as in Game</source>
        <translation>Wie im Spiel zeigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>%1 wird geladen…</translation>
    </message>
    <message>
        <source>No picture: OpenGL is not usable</source>
        <translation>Kein Bild: OpenGL ist nicht nutzbar</translation>
    </message>
    <message>
        <source>%1 Editing, checking and exporting still work.</source>
        <translation>%1 Bearbeiten, Prüfen und Exportieren funktionieren weiterhin.</translation>
    </message>
    <message>
        <source>The game finds no material here.</source>
        <translation>Das Spiel findet hier kein Material.</translation>
    </message>
    <message>
        <source>The game skips this whole file.</source>
        <translation>Das Spiel überspringt diese ganze Datei.</translation>
    </message>
    <message>
        <source>The game stops loading a level that uses this material.</source>
        <translation>Das Spiel bricht das Laden eines Levels ab, das dieses Material verwendet.</translation>
    </message>
    <message>
        <source>The game ends when this material comes into view.</source>
        <translation>Das Spiel bricht ab, sobald dieses Material ins Bild kommt.</translation>
    </message>
    <message>
        <source>This is what the game draws in place of the selected copy.</source>
        <translation>Das zeichnet das Spiel statt der ausgewählten Kopie.</translation>
    </message>
    <message>
        <source>This is the selected copy, which the game does not use.</source>
        <translation>Dies ist die ausgewählte Kopie, die das Spiel nicht verwendet.</translation>
    </message>
    <message>
        <source>This is what the text seems to mean.</source>
        <translation>So ist der Text anscheinend gemeint.</translation>
    </message>
    <message>
        <source>This picture is stale: it is the last good one.</source>
        <translation>Dieses Bild ist veraltet: Es ist das letzte gültige.</translation>
    </message>
    <message>
        <source>Saved version</source>
        <translation>Gespeicherte Fassung</translation>
    </message>
    <message>
        <source>Some stages are hidden</source>
        <translation>Einige Stufen sind ausgeblendet</translation>
    </message>
    <message>
        <source>Drawn up to batch %1</source>
        <translation>Bis Batch %1 gezeichnet</translation>
    </message>
    <message>
        <source>Overdraw: brighter is drawn more often</source>
        <translation>Overdraw: Helleres wird öfter gezeichnet</translation>
    </message>
    <message>
        <source>Right mouse + WASD flies · Click opens a material · Shift+click explains a pixel</source>
        <translation>Rechte Maustaste + WASD fliegt · Klick öffnet ein Material · Umschalt+Klick erklärt ein Pixel</translation>
    </message>
    <message>
        <source>Drag to turn · Scroll to zoom · Shift+click explains a pixel</source>
        <translation>Ziehen dreht · Mausrad zoomt · Umschalt+Klick erklärt ein Pixel</translation>
    </message>
    <message>
        <source>%1 cannot draw bloom</source>
        <translation>%1 kann kein Bloom zeichnen</translation>
    </message>
    <message>
        <source>Click to select · Drag the selection to move it · Double-click opens its material</source>
        <translation>Klick wählt aus · Ziehen verschiebt die Auswahl · Doppelklick öffnet ihr Material</translation>
    </message>
    <message>
        <source>There is no stage, sky or fog. On a visible surface, the game draws its dark grid.</source>
        <translation>Es gibt weder Stufe noch Himmel noch Nebel. Auf einer sichtbaren Oberfläche zeichnet das Spiel sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>The image %1 is missing, so the game draws its dark grid.</source>
        <translation>Das Bild %1 fehlt, daher zeichnet das Spiel sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>An image is missing, so the game draws its dark grid.</source>
        <translation>Ein Bild fehlt, daher zeichnet das Spiel sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>The game rejects this material and draws its dark grid.</source>
        <translation>Das Spiel lehnt dieses Material ab und zeichnet sein dunkles Gitter.</translation>
    </message>
    <message>
        <source>Tried in place of %1</source>
        <translation>Probeweise statt %1</translation>
    </message>
    <message>
        <source>No level uses this material · Ctrl+click tries it on a surface</source>
        <translation>Kein Level verwendet dieses Material · Strg+Klick probiert es auf einer Oberfläche aus</translation>
    </message>
    <message>
        <source>Compiled light</source>
        <translation>Kompiliertes Licht</translation>
    </message>
    <message>
        <source>Light preview, refining</source>
        <translation>Lichtvorschau, wird verfeinert</translation>
    </message>
    <message>
        <source>Light preview</source>
        <translation>Lichtvorschau</translation>
    </message>
    <message>
        <source>Hold %1 for the compiled light</source>
        <translation>%1 halten für das kompilierte Licht</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewSound</name>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Sounds that cannot be played: %1. %2</source>
        <translation>Klänge, die sich nicht abspielen lassen: %1. %2</translation>
    </message>
    <message>
        <source>Nothing on view has a sound. Levels, videos and a scene&apos;s sound objects do.</source>
        <translation>Nichts im Bild hat einen Ton. Level, Videos und die Klangobjekte einer Szene haben einen.</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewState</name>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>Change Bloom</source>
        <translation>Bloom ändern</translation>
    </message>
    <message>
        <source>Change Sky</source>
        <translation>Himmel ändern</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewSurface</name>
    <message>
        <source>Viewport</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%1 does not work on this computer, so the viewport uses %2.</source>
        <translation>%1 funktioniert auf diesem Rechner nicht, daher verwendet die Vorschau %2.</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewportPanel</name>
    <message>
        <source>Viewport tools</source>
        <translation>Vorschauwerkzeuge</translation>
    </message>
    <message>
        <source>This surface asks for %1, but the game has no such script or image.</source>
        <translation>Diese Oberfläche verlangt %1, aber das Spiel hat kein solches Skript oder Bild.</translation>
    </message>
</context>
<context>
    <name>lacquer::ViewportWindow</name>
    <message>
        <source>Viewport in Its &amp;Own Window</source>
        <translation>Vorschau in &amp;eigenem Fenster</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>lacquer::WebDialog</name>
    <message>
        <source>Export Web Page</source>
        <translation>Webseite exportieren</translation>
    </message>
    <message>
        <source>A folder that draws your materials or your level in any browser, from a web host or from the disk.</source>
        <translation>Ein Ordner, der Ihre Materialien oder Ihr Level in jedem Browser zeichnet, von einem Webserver oder von der Festplatte.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>What the page holds</source>
        <translation>Was die Seite enthält</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Was:</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Wrote %1. To publish it, upload the whole folder.</source>
        <translation>%1 wurde geschrieben. Laden Sie zum Veröffentlichen den ganzen Ordner hoch.</translation>
    </message>
    <message>
        <source>This level, to fly through: %1</source>
        <translation>Dieses Level, zum Durchfliegen: %1</translation>
    </message>
    <message>
        <source>Everything in %1</source>
        <translation>Alles in %1</translation>
    </message>
    <message>
        <source>This file: %1</source>
        <translation>Diese Datei: %1</translation>
    </message>
    <message>
        <source>This folder: %1</source>
        <translation>Dieser Ordner: %1</translation>
    </message>
    <message>
        <source>This material: %1</source>
        <translation>Dieses Material: %1</translation>
    </message>
    <message>
        <source>Nothing on the page comes from the base game.</source>
        <translation>Nichts auf der Seite stammt aus dem Basisspiel.</translation>
    </message>
    <message>
        <source>These files come from the base game. Publish the page only if their licence allows that:</source>
        <translation>Diese Dateien stammen aus dem Basisspiel. Veröffentlichen Sie die Seite nur, wenn deren Lizenz das erlaubt:</translation>
    </message>
    <message>
        <source>Finding what the page needs…</source>
        <translation>Es wird ermittelt, was die Seite braucht…</translation>
    </message>
    <message>
        <source>Name a folder. It is made if it does not exist.</source>
        <translation>Nennen Sie einen Ordner. Er wird angelegt, falls er nicht existiert.</translation>
    </message>
    <message>
        <source>Materials: %1.</source>
        <translation>Materialien: %1.</translation>
    </message>
    <message>
        <source>Files: %1 (%2), of which from the base game: %3.</source>
        <translation>Dateien: %1 (%2), davon aus dem Basisspiel: %3.</translation>
    </message>
    <message>
        <source>Warnings: %1.</source>
        <translation>Warnungen: %1.</translation>
    </message>
    <message>
        <source>&amp;Open it in the browser</source>
        <translation>Im &amp;Browser öffnen</translation>
    </message>
</context>
<context>
    <name>lacquer::WindowCommands</name>
    <message>
        <source>Find &amp;Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>Namen eines Befehls eingeben</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Same as the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes the next time you start Lacquer.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Lacquer.</translation>
    </message>
    <message>
        <source>&amp;About Lacquer</source>
        <translation>Über &amp;Lacquer</translation>
    </message>
    <message>
        <source>About Lacquer</source>
        <translation>Über Lacquer</translation>
    </message>
    <message>
        <source>An editor for Quake 3 materials. It draws what the game draws while you type, and says why each value is what it is.</source>
        <translation>Ein Editor für Quake-3-Materialien. Er zeichnet beim Tippen, was das Spiel zeichnet, und sagt, warum jeder Wert so ist, wie er ist.</translation>
    </message>
    <message>
        <source>The German and Russian translations are model-made.</source>
        <translation>Die deutsche und die russische Übersetzung stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
</context>
<context>
    <name>lacquer::Workspace</name>
    <message>
        <source>Opening the game</source>
        <translation>Spiel wird geöffnet</translation>
    </message>
    <message>
        <source>Reading the game again</source>
        <translation>Spiel wird neu eingelesen</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>Dafür reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>Reading levels and models</source>
        <translation>Level und Modelle werden gelesen</translation>
    </message>
</context>
<context>
    <name>lacquer::Writing</name>
    <message numerus="yes">
        <source>Replace %n files, and lose what they hold?</source>
        <translation>
            <numerusform>%n Datei ersetzen und ihren Inhalt verlieren?</numerusform>
            <numerusform>%n Dateien ersetzen und ihren Inhalt verlieren?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace this file, and lose what it holds?</source>
        <translation>Diese Datei ersetzen und ihren Inhalt verlieren?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
</TS>
