/** The heading, and what the gallery and the flight share. */
class Page {
    /** @type {LacquerView[]} */
    #views = [];
    #isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    viewer = loadData(lacquerContents.wasm).then((wasm) => LacquerViewer.create(wasm));

    constructor() {
        document.documentElement.lang = pageLanguage;
        this.viewer.then((viewer) => {
            viewer.addEventListener("lost", () => sayStatus(say("lost")));
            viewer.addEventListener("restored", () => sayStatus(""));
            viewer.addEventListener("failed", () => sayStatus(viewer.failure));
        }, sayStatus);

        const flight = lacquerContents.level && new Flight(lacquerContents.level, this);
        const gallery = lacquerContents.materials.length > 0 ? new Gallery(this) : undefined;
        const tools = element("div", {className: "tools"});
        const other = element("a", {hidden: !flight || !gallery});
        const header = /** @type {HTMLElement} */ (document.querySelector("header"));
        header.append(element("h1", {}, lacquerContents.title), other, tools);
        /** @type {Gallery | Flight | undefined} */
        let shown;
        const follow = () => {
            const part = (location.hash.startsWith("#/") ? gallery : flight) ?? gallery ?? flight;
            if (part && part !== shown) {
                shown?.main.remove();
                shown = part;
                document.body.append(part.main);
                tools.replaceChildren(...part.tools, this.playButton());
                Object.assign(other, part === flight ? {href: "#/", text: say("materials")} : {href: "#", text: say("level")});
                flight?.focus();
            }
            gallery?.follow(location.hash);
        };
        addEventListener("hashchange", follow);
        follow();
    }

    /** @param {LacquerView} view It plays and pauses with the page from now on. */
    adopt(view) {
        this.#views = [...this.#views.filter((one) => !one.isClosed), view];
        if (!this.#isPlaying)
            view.pause();
        return view;
    }

    playButton() {
        const label = () => say(this.#isPlaying ? "pause" : "play");
        const onclick = () => {
            this.#isPlaying = !this.#isPlaying;
            for (const view of this.#views)
                view[this.#isPlaying ? "play" : "pause"]();
            document.querySelectorAll(".play").forEach((button) => (button.textContent = label()));
        };
        return element("button", {className: "play", onclick}, label());
    }
}

/**
 * Gives `lacquer.shot`, which takes calls in turn.
 * @param {Page} page
 */
function shotTaker(page) {
    const shots = lacquerContents.stages.flatMap((stage) => (stage.scenes ?? []).map((scene) => ({stage, scene})));
    const [width, height] = lacquerContents.shotSize;
    const canvas = element("canvas", {width, height});
    /** @type {{stage: Exhibit, view: LacquerView} | undefined} */
    let loaded;
    /** @param {number} index */
    const take = async (index) => {
        if (!shots[index])
            throw new RangeError(`There is no shot ${index}: this page has ${shots.length}.`);
        const {stage, scene} = shots[index];
        if (loaded?.stage !== stage) {
            loaded?.view.close();
            loaded = undefined;
            const view = (await page.viewer).createView(canvas);
            view.show(await loadSubject(stage, "stage"));
            loaded = {stage, view};
        }
        loaded.view.drawScene(bytesOfBase64(scene));
        document.body.append(canvas);
        return canvas.toDataURL("image/png");
    };
    /** @type {Promise<unknown>} */
    let last = Promise.resolve();
    return (/** @type {number} */ index) => (last = last.then(() => take(index), () => take(index)));
}

window.lacquer = {shot: shotTaker(new Page())};
