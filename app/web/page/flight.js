/* exported Flight */

/** A level to fly through. */
class Flight {
    #canvas = element("canvas", {ariaLabel: say("level")});
    #help = element("p", {className: "help"}, say("loading"));
    #stick = element("div", {className: "stick", hidden: true}, element("div"));
    #start = 0;
    /** @type {LacquerView | undefined} */
    #view;

    /**
     * @param {Exhibit} level
     * @param {Page} page
     */
    constructor(level, page) {
        this.main = element("main", {className: "flight picture"}, this.#canvas, this.#help, this.#stick);
        this.tools = [this.#button(say("nextStart"), () => this.#view?.resetCamera(++this.#start))];
        if (document.fullscreenEnabled)
            this.tools.push(this.#button(say("fullScreen"), () => this.main.requestFullscreen()));
        this.#load(level, page).catch((error) => {
            this.#help.hidden = true;
            sayStatus(error);
        });
    }

    focus() {
        this.#canvas.focus({preventScroll: true});
    }

    /**
     * @param {string} label
     * @param {() => void} act
     */
    #button(label, act) {
        return element("button", {
            onclick: () => {
                act();
                this.focus();
            },
        }, label);
    }

    /**
     * @param {Exhibit} level
     * @param {Page} page
     */
    async #load(level, page) {
        const [viewer, subject] = await Promise.all([page.viewer, loadSubject(level, "level")]);
        const view = (this.#view = page.adopt(viewer.createView(this.#canvas, {controls: true})));
        view.show(subject);
        view.addEventListener("drawn", () => {
            this.main.classList.add("drawn");
            this.#help.textContent = say(matchMedia("(pointer: coarse)").matches ? "touchHelp" : "flyHelp");
            this.#stick.hidden = !matchMedia("(any-pointer: coarse)").matches;
            this.focus();
        }, {once: true});
        this.#followStick(view);
    }

    /** @param {LacquerView} view */
    #followStick(view) {
        const stick = this.#stick;
        const knob = /** @type {HTMLElement} */ (stick.firstElementChild);
        /** @param {number[]} push To the right and down, up to a length of 1. */
        const tilt = ([right, down]) => {
            knob.style.transform = `translate(${right * 70}%, ${down * 70}%)`;
            view.steer(-down, -right);
        };
        /** @param {PointerEvent} event */
        const follow = (event) => {
            const {x, y, width} = stick.getBoundingClientRect();
            const push = [event.clientX - x, event.clientY - y].map((place) => (2 * place) / width - 1);
            tilt(push.map((share) => share / Math.max(1, Math.hypot(...push))));
        };
        stick.onpointerdown = (event) => {
            stick.setPointerCapture(event.pointerId);
            follow(event);
        };
        stick.onpointermove = (event) => stick.hasPointerCapture(event.pointerId) && follow(event);
        stick.onpointerup = stick.onpointercancel = () => tilt([0, 0]);
    }
}
