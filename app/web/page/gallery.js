/* exported Gallery */

/** @param {Exhibit} exhibit */
function definitionOf(exhibit) {
    return exhibit.pieces ? `${exhibit.pieces.join("")}\n` : "";
}

/**
 * @param {string} label
 * @param {string} text
 */
function copyButton(label, text) {
    const button = element("button", {className: "copy"}, label);
    button.onclick = async () => {
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            // Without HTTPS, or in another site's frame, there is only the old way.
            const field = element("textarea", {value: text});
            button.after(field);
            field.select();
            document.execCommand("copy");
            field.remove();
        }
        button.textContent = say("copied");
        setTimeout(() => (button.textContent = label), 1500);
    };
    return button;
}

/** One material, large, beside its script. */
class Closeup {
    /** @type {(keyof typeof pageWords)[]} */
    static #shapes = ["plane", "cube", "sphere", "cylinder", "cloth", "terrain", "sky", "fog", "sprite", "plume", "model", "flat"];

    #canvas = element("canvas");
    #shape = element("select", {ariaLabel: say("shape")},
        ...Closeup.#shapes.map((value) => element("option", {value}, say(value))));
    #help = element("p", {className: "help"}, say("loading"));
    /** @type {HTMLInputElement[]} */
    #switches = [];
    /** @type {LacquerView | undefined} */
    #view;

    /**
     * @param {Exhibit} exhibit
     * @param {Page} page
     */
    constructor(exhibit, page) {
        const close = element("button", {autofocus: true, onclick: () => this.dialog.close()}, say("close"));
        const name = exhibit.label;
        this.#canvas.ariaLabel = name;
        this.dialog = element("dialog", {ariaLabel: name},
            element("header", {}, element("h2", {}, name), close),
            element("div", {className: "picture"}, this.#canvas, this.#help),
            element("div", {className: "tools"}, this.#shape, page.playButton(), ...Closeup.#copyButtons(exhibit)),
            exhibit.pieces ? this.#listing(exhibit.pieces) : element("p", {className: "listing"}, say("noScript")));
        // Selecting text ends in a click on the backdrop too, if the mouse is let go there.
        this.dialog.onpointerdown = ({target}) => {
            this.dialog.onclick = target === this.dialog ? () => this.dialog.close() : null;
        };
        this.dialog.addEventListener("close", () => {
            this.#view?.close();
            this.dialog.remove();
        });
        document.body.append(this.dialog);
        this.dialog.showModal();
        this.#draw(exhibit, page).catch((error) => {
            this.#help.textContent = error.name === "NotSupportedError" ? say("noWebGl") : say("failed", error.message);
        });
    }

    /** @param {Exhibit} exhibit */
    static #copyButtons(exhibit) {
        const text = definitionOf(exhibit);
        const script = exhibit.isExplicit ? exhibit.script : text;
        return [...(script ? [copyButton(say("copy"), script)] : []),
            ...(exhibit.isExplicit ? [copyButton(say("copyExplicit"), text)] : [])];
    }

    /**
     * The text, with a switch beside each stage.
     * @param {string[]} pieces
     */
    #listing(pieces) {
        const listing = element("div", {className: "listing"});
        for (const [index, piece] of pieces.entries()) {
            const lines = element("pre", {textContent: piece.replace(/^[ \t]*\r?\n/, "").trimEnd()});
            if (index % 2 === 0) {
                listing.append(lines);
                continue;
            }
            const title = say("stage", this.#switches.length + 1);
            const box = element("input", {type: "checkbox", checked: true, title, ariaLabel: title});
            box.onchange = () => this.#applySwitches();
            this.#switches.push(box);
            listing.append(element("div", {className: "stage"}, element("label", {}, box), lines));
        }
        return listing;
    }

    #applySwitches() {
        this.#view?.hideStages(this.#switches.flatMap((box, stage) => (box.checked ? [] : [stage])));
    }

    /**
     * @param {Exhibit} exhibit
     * @param {Page} page
     */
    async #draw(exhibit, page) {
        const [viewer, subject] = await Promise.all([page.viewer, loadSubject(exhibit, "material")]);
        if (!this.dialog.open)
            return;
        const view = (this.#view = page.adopt(viewer.createView(this.#canvas, {controls: true})));
        view.show(subject);
        this.#applySwitches();
        this.#shape.value = view.shape;
        this.#shape.onchange = () => view.setShape(this.#shape.value);
        this.#help.textContent = say("circleHelp");
    }
}

/** A material's tile, which is drawn only while it is near the screen. */
class Card {
    #page;
    #canvas = element("canvas", {width: 1, height: 1});
    #visits = 0;
    /** @type {LacquerView | undefined} */
    view;

    /**
     * @param {Exhibit} exhibit
     * @param {Page} page
     */
    constructor(exhibit, page) {
        this.exhibit = exhibit;
        this.#page = page;
        this.name = exhibit.label;
        this.words = `${this.name}\n${definitionOf(exhibit)}`.toLowerCase();
        const slash = this.name.lastIndexOf("/") + 1;
        this.link = element("a", {className: "card", href: `#/${encodeURIComponent(this.name).replaceAll("%2F", "/")}`, title: this.name},
            this.#canvas, element("small", {}, this.name.slice(0, slash)), element("span", {}, this.name.slice(slash)));
    }

    /** @param {() => boolean} isCovered */
    async enter(isCovered) {
        const visit = ++this.#visits;
        const viewer = await this.#page.viewer;
        // Whoever scrolls past in haste loads nothing.
        await new Promise((resolve) => setTimeout(resolve, 60));
        const subject = visit === this.#visits && await loadSubject(this.exhibit, "material");
        if (!subject || visit !== this.#visits)
            return;
        this.view?.close();
        this.view = this.#page.adopt(viewer.createView(this.#canvas));
        this.view.addEventListener("drawn", () => this.link.classList.add("drawn"), {once: true});
        this.view.suspend(isCovered());
        this.view.show(subject);
    }

    leave() {
        ++this.#visits;
        if (!this.view)
            return;
        this.view.close();
        this.view = undefined;
        this.link.classList.remove("drawn");
        this.#canvas.width = this.#canvas.height = 1;
    }
}

class Gallery {
    #page;
    #cards;
    /** @type {Closeup | undefined} */
    #closeup;
    #search = element("input", {type: "search", placeholder: say("search"), ariaLabel: say("search")});
    #count = element("output");

    /** @param {Page} page */
    constructor(page) {
        this.#page = page;
        this.#cards = lacquerContents.materials.map((exhibit) => new Card(exhibit, page));
        const cardOf = new Map(this.#cards.map((card) => [/** @type {Element} */ (card.link), card]));
        const nearness = new IntersectionObserver((changes) => {
            for (const {target, isIntersecting} of changes) {
                if (isIntersecting)
                    cardOf.get(target)?.enter(() => Boolean(this.#closeup)).catch(sayStatus);
                else
                    cardOf.get(target)?.leave();
            }
        }, {rootMargin: "120px"});
        const grid = element("div", {className: "cards"});
        for (const card of this.#cards) {
            grid.append(card.link);
            nearness.observe(card.link);
        }
        this.tools = [this.#search];
        this.main = element("main", {className: "gallery"}, this.#count, grid);
        this.#search.oninput = () => this.#filter();
        this.#filter();
    }

    /** @param {string} hash That of a card opens it, so that a material has an address and Back closes it. */
    follow(hash) {
        const card = this.#cards.find((one) => one.link.hash === hash);
        const before = this.#closeup;
        const closeup = (this.#closeup = card && new Closeup(card.exhibit, this.#page));
        before?.dialog.close();
        closeup?.dialog.addEventListener("close", () => {
            if (this.#closeup === closeup)
                location.replace("#/");
        });
        this.#cards.forEach((one) => one.view?.suspend(Boolean(closeup)));
    }

    #filter() {
        const wanted = this.#search.value.toLowerCase().split(/\s+/);
        for (const card of this.#cards)
            card.link.hidden = !wanted.every((word) => card.words.includes(word));
        const count = this.#cards.filter((card) => !card.link.hidden).length;
        this.#count.textContent = count ? say("count", count) : say("noMatch");
        scrollTo(0, 0);
    }
}
