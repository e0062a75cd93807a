// What wasm/Exports.cpp and Emscripten give. Each of these three is an address.
type RuntimeBytes = number;
type RuntimeHost = number;
type RuntimeView = number;

interface LacquerRuntime {
    HEAPU8: Uint8Array;
    GL: {
        registerContext(context: WebGLRenderingContext, options: object): number;
        makeContextCurrent(handle: number): void;
    };
    _newBytes(size: number): RuntimeBytes;
    _startOfBytes(bytes: RuntimeBytes): number;
    _sizeOfBytes(bytes: RuntimeBytes): number;
    _deleteBytes(bytes: RuntimeBytes): void;
    _newHost(): RuntimeHost;
    _startRenderer(host: RuntimeHost): RuntimeBytes;
    _stopRenderer(host: RuntimeHost): void;
    _newView(host: RuntimeHost): RuntimeView;
    _deleteView(view: RuntimeView): void;
    _addFile(host: RuntimeHost, isText: boolean, path: RuntimeBytes, bytes: RuntimeBytes): void;
    _setGame(host: RuntimeHost, view: RuntimeView, dialect: RuntimeBytes, overbrightBits: number): RuntimeBytes;
    _setText(view: RuntimeView, path: RuntimeBytes, text: RuntimeBytes): void;
    _showMaterial(view: RuntimeView, name: RuntimeBytes, shape: RuntimeBytes, hiddenStages: number): RuntimeBytes;
    _showLevel(view: RuntimeView, name: RuntimeBytes): RuntimeBytes;
    _showStage(view: RuntimeView, level: RuntimeBytes): RuntimeBytes;
    _drawView(host: RuntimeHost, view: RuntimeView, seconds: number, width: number, height: number): number;
    _drawScene(host: RuntimeHost, view: RuntimeView, scene: RuntimeBytes, width: number, height: number): RuntimeBytes;
    _turnCamera(view: RuntimeView, right: number, down: number): void;
    _advanceCamera(view: RuntimeView, steps: number): void;
    _moveCamera(view: RuntimeView, forward: number, left: number, up: number): void;
    _resetCamera(view: RuntimeView, start: number): void;
    _shapeOfView(view: RuntimeView): RuntimeBytes;
    _noticesOfView(host: RuntimeHost, view: RuntimeView): RuntimeBytes;
}

declare function createLacquerRuntime(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<LacquerRuntime>;

/** A string stands for its UTF-8. */
type LacquerBytes = string | ArrayLike<number>;

interface LacquerFile {
    path: LacquerBytes;
    bytes: LacquerBytes;
}

interface LacquerSubject {
    dialect: string;
    /** Scripts and explicit files. */
    texts: LacquerFile[];
    files: LacquerFile[];
    /** One of these three. In a stage, which is a level or "", only `drawScene` draws. */
    material?: LacquerBytes;
    level?: LacquerBytes;
    stage?: LacquerBytes;
    /** 1, the default, as in full screen; 0 as in a window. */
    overbright?: number;
}
