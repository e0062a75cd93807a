// The viewer's interface, which docs/internals/web.md describes.
/* exported LacquerViewer */

/** One WebGL context that draws for any number of canvases. Its events are `lost`, `restored` and `failed`. */
class LacquerViewer extends EventTarget {
    /** @type {LacquerView[]} */
    #views = [];
    #context;
    #surface;
    #isScheduled = false;
    /** @type {unknown} What ended the drawing for good. */
    failure;

    /**
     * Rejects with a `NotSupportedError` where there is no WebGL or WebAssembly.
     * @param {BufferSource} wasm The bytes of viewer.wasm.
     */
    static async create(wasm) {
        const surface = document.createElement("canvas");
        // Only with a stencil buffer does every driver give 24 bits of depth.
        const context = surface.getContext("webgl", {alpha: false, antialias: false, stencil: true});
        if (!context || typeof WebAssembly === "undefined")
            throw new DOMException("This browser offers no WebGL or no WebAssembly.", "NotSupportedError");
        /** @type {LacquerRuntime} */
        const runtime = await new Promise((resolve, reject) => {
            createLacquerRuntime({
                instantiateWasm(imports, done) {
                    WebAssembly.instantiate(wasm, imports).then(({instance}) => done(instance)).catch(reject);
                },
            }).then(resolve, reject);
        });
        return new LacquerViewer(runtime, surface, context);
    }

    /**
     * @param {LacquerRuntime} runtime
     * @param {HTMLCanvasElement} surface
     * @param {WebGLRenderingContext} context
     */
    constructor(runtime, surface, context) {
        super();
        this.runtime = runtime;
        this.host = runtime._newHost();
        this.#surface = surface;
        this.#context = context;
        surface.addEventListener("webglcontextlost", (event) => {
            // This asks the browser to bring the context back.
            event.preventDefault();
            runtime._stopRenderer(this.host);
            this.hasRenderer = false;
            this.dispatchEvent(new Event("lost"));
        });
        surface.addEventListener("webglcontextrestored", () => this.#guarded(() => {
            this.#startRenderer();
            this.#views.forEach((view) => view.redraw());
            this.dispatchEvent(new Event("restored"));
        }));
        this.hasRenderer = false;
        this.#startRenderer();
    }

    /**
     * The canvas gets as many pixels as it covers.
     * @param {HTMLCanvasElement} canvas
     * @param {{controls?: boolean}} options With controls, the mouse, keys and touch move the camera.
     */
    createView(canvas, {controls = false} = {}) {
        const view = new LacquerView(this, canvas, controls);
        this.#views.unshift(view);
        return view;
    }

    // The rest is for views.

    /** @param {LacquerBytes} bytes */
    give(bytes) {
        const data = typeof bytes === "string" ? new TextEncoder().encode(bytes) : bytes;
        const given = this.runtime._newBytes(data.length);
        this.runtime.HEAPU8.set(data, this.runtime._startOfBytes(given));
        return given;
    }

    /** @param {RuntimeBytes} bytes */
    take(bytes) {
        const start = this.runtime._startOfBytes(bytes);
        const text = new TextDecoder().decode(this.runtime.HEAPU8.slice(start, start + this.runtime._sizeOfBytes(bytes)));
        this.runtime._deleteBytes(bytes);
        return text;
    }

    /** @param {RuntimeBytes} reason */
    throwIfFailed(reason) {
        if (reason)
            throw new Error(this.take(reason));
    }

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {() => void} draw Fills the lower left corner of the context, in the canvas's size.
     */
    paint(canvas, draw) {
        const surface = this.#surface;
        const {width, height} = canvas;
        // Views of nearly one size share the buffer, which is slow to replace.
        if (surface.width < width || surface.height < height || surface.width * surface.height > 2 * width * height) {
            surface.width = width;
            surface.height = height;
        }
        draw();
        if (!this.#context.isContextLost())
            canvas.getContext("2d")?.drawImage(surface, 0, surface.height - height, width, height, 0, 0, width, height);
    }

    schedule() {
        if (this.#isScheduled)
            return;
        this.#isScheduled = true;
        requestAnimationFrame(() => this.#guarded(() => this.#drawFrame()));
    }

    #startRenderer() {
        const {GL} = this.runtime;
        GL.makeContextCurrent(GL.registerContext(this.#context, {majorVersion: 1, enableExtensionsByDefault: true}));
        const reason = this.runtime._startRenderer(this.host);
        this.hasRenderer = !reason;
        if (!this.#context.isContextLost())
            this.throwIfFailed(reason);
    }

    /** Views take turns, so that a page of many stays responsive. */
    #drawFrame() {
        const frameBudgetMilliseconds = 10;
        const started = performance.now();
        this.#isScheduled = false;
        this.#views = this.#views.filter((view) => !view.isClosed);
        if (!this.hasRenderer)
            return;
        for (const view of this.#views.filter((one) => one.wantsFrame)) {
            view.drawFrame();
            this.#views.push(...this.#views.splice(this.#views.indexOf(view), 1));
            if (performance.now() - started > frameBudgetMilliseconds)
                break;
        }
        if (this.#views.some((view) => view.wantsFrame))
            this.schedule();
    }

    /** @param {() => void} work */
    #guarded(work) {
        try {
            work();
        } catch (error) {
            this.failure = error;
            this.hasRenderer = false;
            this.dispatchEvent(new Event("failed"));
            throw error;
        }
    }
}

/** What one canvas shows. Its event `drawn` follows each frame. */
class LacquerView extends EventTarget {
    #viewer;
    #runtime;
    #canvas;
    #view;
    #sizes = new ResizeObserver(() => this.redraw());
    #controls;
    /** @type {Pick<LacquerSubject, "material" | "level" | "stage">} */
    #subject = {};
    #shape = "";
    #hiddenStages = 0;
    #isStale = false;
    #isAnimated = false;
    #isSuspended = false;
    #pausedSeconds = 0;
    /** @type {number | undefined} */
    #playingSince = performance.now();
    isClosed = false;

    /**
     * @param {LacquerViewer} viewer
     * @param {HTMLCanvasElement} canvas
     * @param {boolean} hasControls
     */
    constructor(viewer, canvas, hasControls) {
        super();
        this.#viewer = viewer;
        this.#runtime = viewer.runtime;
        this.#canvas = canvas;
        this.#view = viewer.runtime._newView(viewer.host);
        this.#sizes.observe(canvas);
        this.#controls = hasControls ? new LacquerControls(this, canvas) : undefined;
    }

    /**
     * Replaces all files. The time goes on, and the camera stays if the shape or level does. Throws the reason if the
     * subject cannot be loaded.
     * @param {LacquerSubject} subject
     */
    show({dialect, texts, files, material, level, stage, overbright = 1}) {
        const viewer = this.#viewer;
        for (const list of [texts, files]) {
            for (const {path, bytes} of list)
                this.#runtime._addFile(viewer.host, list === texts, viewer.give(path), viewer.give(bytes));
        }
        viewer.throwIfFailed(this.#runtime._setGame(viewer.host, this.#view, viewer.give(dialect), overbright));
        this.#subject = {material, level, stage};
        this.#update();
    }

    /**
     * Replaces or adds one script or explicit file after `show`. Cheap enough for each keystroke.
     * @param {LacquerBytes} path
     * @param {LacquerBytes} text
     * @param {LacquerBytes} [material] The material's name, if that has changed.
     */
    setText(path, text, material) {
        if (!this.#hasSubject)
            throw new Error("The view shows nothing yet.");
        this.#runtime._setText(this.#view, this.#viewer.give(path), this.#viewer.give(text));
        this.#subject.material = material ?? this.#subject.material;
        this.#update();
    }

    /** @param {string} shape As `render --shape` takes it, or "" for the one that suits the material. */
    setShape(shape) {
        this.#shape = shape;
        this.#update();
    }

    /** @param {number[]} stages Counted from 0, as they are written. */
    hideStages(stages) {
        this.#hiddenStages = stages.reduce((bits, stage) => (stage < 32 ? bits | (1 << stage) : bits), 0);
        this.#update();
    }

    get shape() {
        return this.#viewer.take(this.#runtime._shapeOfView(this.#view));
    }

    /** What is not drawn as its author meant, in English. */
    get notices() {
        return this.#viewer.take(this.#runtime._noticesOfView(this.#viewer.host, this.#view)).split("\n").filter(Boolean);
    }

    get isLevel() {
        return this.#subject.level !== undefined;
    }

    get isPlaying() {
        return this.#playingSince !== undefined;
    }

    get seconds() {
        return this.#pausedSeconds + (this.#playingSince === undefined ? 0 : performance.now() - this.#playingSince) / 1000;
    }

    set seconds(seconds) {
        this.#pausedSeconds = seconds;
        this.#playingSince = this.isPlaying ? performance.now() : undefined;
        this.redraw();
    }

    play() {
        this.#playingSince ??= performance.now();
        this.redraw();
    }

    pause() {
        this.#pausedSeconds = this.seconds;
        this.#playingSince = undefined;
        this.redraw();
    }

    /** @param {boolean} isSuspended Whether to draw nothing for now, as when the canvas is covered. */
    suspend(isSuspended) {
        this.#isSuspended = isSuspended;
        this.#viewer.schedule();
    }

    /**
     * @param {number} right In degrees, as the pointer moves.
     * @param {number} down
     */
    turn(right, down) {
        this.#runtime._turnCamera(this.#view, right, down);
        this.redraw();
    }

    /** @param {number} steps Of a mouse's wheel; positive ones go closer. */
    advance(steps) {
        this.#runtime._advanceCamera(this.#view, steps);
        this.redraw();
    }

    /**
     * Keeps flying through a level, as a held key does. It needs controls.
     * @param {number} forward From -1 to 1.
     * @param {number} left
     */
    steer(forward, left) {
        this.#controls?.steer(forward, left);
    }

    /** @param {number} start In a level, which of the players' starts. */
    resetCamera(start = 0) {
        this.#runtime._resetCamera(this.#view, start);
        this.redraw();
    }

    /**
     * Draws a shot at once, in the size that the canvas has.
     * @param {Uint8Array} scene As `lacquer-cli web --shots` writes it.
     */
    drawScene(scene) {
        const viewer = this.#viewer;
        if (!viewer.hasRenderer || this.#subject.stage === undefined)
            throw new Error("There is no stage, or WebGL is lost.");
        const {width, height} = this.#canvas;
        viewer.paint(this.#canvas, () =>
            viewer.throwIfFailed(this.#runtime._drawScene(viewer.host, this.#view, viewer.give(scene), width, height)));
    }

    redraw() {
        this.#isStale = true;
        this.#viewer.schedule();
    }

    /** Frees all that it has loaded. The canvas keeps its last picture. */
    close() {
        if (this.isClosed)
            return;
        this.isClosed = true;
        this.#sizes.disconnect();
        this.#controls?.close();
        this.#runtime._deleteView(this.#view);
    }

    // The rest is for the viewer.

    get wantsFrame() {
        const moves = (this.#isAnimated && this.isPlaying) || Boolean(this.#controls?.isMoving);
        const draws = this.#hasSubject && this.#subject.stage === undefined && !this.#isSuspended && !this.isClosed;
        return draws && (this.#isStale || moves) && this.#canvas.clientWidth > 0;
    }

    drawFrame() {
        const canvas = this.#canvas;
        // More pixels than this cost a phone more than they show.
        const scale = Math.min(devicePixelRatio, 2, 4096 / Math.max(canvas.clientWidth, canvas.clientHeight));
        const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * scale)));
        if (canvas.width !== width || canvas.height !== height)
            Object.assign(canvas, {width, height});
        const [forward, left, up] = this.#controls?.step() ?? [0, 0, 0];
        this.#runtime._moveCamera(this.#view, forward, left, up);
        this.#viewer.paint(canvas, () => {
            this.#isAnimated = Boolean(this.#runtime._drawView(this.#viewer.host, this.#view, this.seconds, width, height));
        });
        this.#isStale = false;
        this.dispatchEvent(new Event("drawn"));
    }

    get #hasSubject() {
        return Object.values(this.#subject).some((name) => name !== undefined);
    }

    #update() {
        const viewer = this.#viewer;
        const {material, level, stage} = this.#subject;
        let reason = 0;
        if (material !== undefined)
            reason = this.#runtime._showMaterial(this.#view, viewer.give(material), viewer.give(this.#shape), this.#hiddenStages);
        else if (level !== undefined)
            reason = this.#runtime._showLevel(this.#view, viewer.give(level));
        else if (stage !== undefined)
            reason = this.#runtime._showStage(this.#view, viewer.give(stage));
        if (reason)
            this.#subject = {};
        viewer.throwIfFailed(reason);
        this.redraw();
    }
}
