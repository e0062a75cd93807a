// Runs in the preview's panel. The viewer comes from the server, so that the two are always of one version.
import type {EncodedFile, Subject, ToPage, ViewerFiles} from "./messages";

declare function acquireVsCodeApi(): {postMessage(message: unknown): void};

const shapes = ["plane", "cube", "sphere", "cylinder", "cloth", "terrain", "sky", "fog", "sprite", "plume", "model", "flat"];
const nonce = document.currentScript?.nonce;
const header = document.querySelector("header")!;
const title = document.querySelector("span")!;
const shape = document.querySelector("select")!;
const pause = document.querySelector("button")!;
const canvas = document.querySelector("canvas")!;
const status = document.querySelector("p")!;
let view: LacquerView | undefined;
let verdict = "";

function decoded(base64: string): Uint8Array<ArrayBuffer> {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i)
        bytes[i] = text.charCodeAt(i);
    return bytes;
}

function decodedFiles(files: EncodedFile[]): LacquerFile[] {
    return files.map(({path, bytes}) => ({path: decoded(path), bytes: decoded(bytes)}));
}

function tell(text: string): void {
    if (status.textContent !== text)
        status.textContent = text;
}

function excuse(text: string): void {
    header.hidden = canvas.hidden = true;
    tell(text);
}

async function load({script, wasm}: ViewerFiles): Promise<void> {
    document.head.append(Object.assign(document.createElement("script"), {nonce, textContent: script}));
    const viewer = await LacquerViewer.create(decoded(wasm));
    viewer.addEventListener("failed", () => excuse(`The preview has stopped; close it and open it again. ${viewer.failure}`));
    const made = view = viewer.createView(canvas, {controls: true});
    made.addEventListener("drawn", () => tell([verdict, ...made.notices].filter(Boolean).join("\n")));
    shape.append(new Option("fitting shape", ""), ...shapes.map((id) => new Option(id)));
    shape.onchange = () => made.setShape(shape.value);
    pause.onclick = () => {
        made[made.isPlaying ? "pause" : "play"]();
        pause.textContent = made.isPlaying ? "Pause" : "Play";
    };
}

function show(shown: LacquerView, subject: Subject): void {
    const material = decoded(subject.material);
    const texts = decodedFiles(subject.texts);
    if (subject.files)
        shown.show({dialect: subject.dialect, material, texts, files: decodedFiles(subject.files)});
    else
        texts.forEach(({path, bytes}) => shown.setText(path, bytes, material));
    title.textContent = title.title = subject.title;
    verdict = subject.verdict;
    header.hidden = canvas.hidden = false;
}

async function take(message: ToPage): Promise<void> {
    if ("viewer" in message)
        await load(message.viewer);
    else if ("excuse" in message)
        excuse(message.excuse);
    else if (view)
        show(view, message.subject);
}

let turn = Promise.resolve();
addEventListener("message", ({data}: MessageEvent<ToPage>) => {
    turn = turn.then(() => take(data)).catch((error: Error) => excuse(error.message));
});
acquireVsCodeApi().postMessage("ready");
