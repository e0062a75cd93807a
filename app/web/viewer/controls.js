/* exported LacquerControls */

/** Moves a view's camera by the mouse, keys and touch. */
class LacquerControls {
    /**
     * By the key's place on the keyboard: forward, left, up, and turning right.
     * @type {Record<string, number[] | undefined>}
     */
    static #flying = {
        KeyW: [1, 0, 0, 0], KeyS: [-1, 0, 0, 0], KeyA: [0, 1, 0, 0], KeyD: [0, -1, 0, 0],
        ArrowUp: [1, 0, 0, 0], ArrowDown: [-1, 0, 0, 0], ArrowLeft: [0, 0, 0, -1], ArrowRight: [0, 0, 0, 1],
        Space: [0, 0, 1, 0], KeyE: [0, 0, 1, 0], KeyC: [0, 0, -1, 0], KeyQ: [0, 0, -1, 0],
    };
    /**
     * Degrees to the right and down, and steps closer.
     * @type {Record<string, number[] | undefined>}
     */
    static #circling = {
        "ArrowLeft": [-10, 0, 0], "ArrowRight": [10, 0, 0], "ArrowUp": [0, -10, 0], "ArrowDown": [0, 10, 0],
        "+": [0, 0, 1], "=": [0, 0, 1], "-": [0, 0, -1],
    };

    #view;
    #listeners = new AbortController();
    /** @type {Map<number, {x: number, y: number}>} */
    #pointers = new Map();
    /** @type {Set<string>} */
    #keys = new Set();
    #stick = [0, 0, 0, 0];
    #isFast = false;
    #lastStep = 0;

    /**
     * @param {LacquerView} view
     * @param {HTMLCanvasElement} canvas
     */
    constructor(view, canvas) {
        this.#view = view;
        canvas.tabIndex = 0;
        canvas.style.touchAction = "none";
        const options = {signal: this.#listeners.signal, passive: false};
        canvas.addEventListener("pointerdown", (event) => {
            canvas.setPointerCapture(event.pointerId);
            this.#pointers.set(event.pointerId, {x: event.clientX, y: event.clientY});
        }, options);
        canvas.addEventListener("pointermove", (event) => this.#drag(event), options);
        for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
            canvas.addEventListener(type, (event) => this.#pointers.delete(event.pointerId), options);
        canvas.addEventListener("wheel", (event) => {
            event.preventDefault();
            view.advance(-event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
        }, options);
        // The right button looks around in level editors.
        canvas.addEventListener("contextmenu", (event) => view.isLevel && event.preventDefault(), options);
        canvas.addEventListener("keydown", (event) => this.#press(event), options);
        canvas.addEventListener("keyup", (event) => {
            this.#isFast = event.shiftKey;
            this.#keys.delete(event.code);
        }, options);
        canvas.addEventListener("blur", () => this.#keys.clear(), options);
    }

    get isMoving() {
        return this.#keys.size > 0 || this.#stick.some(Boolean);
    }

    /**
     * @param {number} forward
     * @param {number} left
     */
    steer(forward, left) {
        this.#startMoving();
        this.#stick = [forward, left, 0, 0];
    }

    /** Turns the view, and gives how far it has flown since the last frame. */
    step() {
        const playerSpeed = 320;
        const turningSpeed = 120;
        const now = performance.now();
        const seconds = Math.min((now - this.#lastStep) / 1000, 0.25);
        this.#lastStep = now;
        const held = [...this.#keys].map((key) => LacquerControls.#flying[key] ?? []);
        const [forward, left, up, turn] = this.#stick.map((share, axis) =>
            seconds * Math.max(-1, Math.min(1, held.reduce((sum, key) => sum + key[axis], share))));
        if (turn)
            this.#view.turn(turn * turningSpeed, 0);
        return [forward, left, up].map((share) => share * playerSpeed * (this.#isFast ? 3 : 1));
    }

    close() {
        this.#listeners.abort();
    }

    #startMoving() {
        if (!this.isMoving)
            this.#lastStep = performance.now();
        this.#view.redraw();
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        this.#isFast = event.shiftKey;
        if (event.ctrlKey || event.metaKey || event.altKey)
            return;
        const circling = LacquerControls.#circling[event.key];
        if (this.#view.isLevel && LacquerControls.#flying[event.code]) {
            this.#startMoving();
            this.#keys.add(event.code);
            event.preventDefault();
        } else if (circling) {
            this.#view.turn(circling[0], circling[1]);
            this.#view.advance(circling[2]);
            event.preventDefault();
        }
    }

    /** @param {PointerEvent} event */
    #drag(event) {
        const before = this.#pointers.get(event.pointerId);
        if (!before)
            return;
        const now = {x: event.clientX, y: event.clientY};
        const other = [...this.#pointers.values()].find((pointer) => pointer !== before);
        this.#pointers.set(event.pointerId, now);
        if (other) {
            const pinchPixelsPerStep = 24;
            const [from, to] = [before, now].map(({x, y}) => Math.hypot(x - other.x, y - other.y));
            this.#view.advance((to - from) / pinchPixelsPerStep);
        } else {
            const degreesPerPixel = this.#view.isLevel ? 0.25 : 0.4;
            this.#view.turn((now.x - before.x) * degreesPerPixel, (now.y - before.y) * degreesPerPixel);
        }
    }
}
