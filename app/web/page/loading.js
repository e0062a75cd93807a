/* exported loadData, loadSubject, bytesOfBase64, whileLoading */

/** @type {Map<string, string>} */
const arrivedData = new Map();
/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const awaitedData = new Map();
const loadingBytes = {done: 0, total: 0};

window.lacquerData = (id, packed) => arrivedData.set(id, packed);

/** @param {string} text */
function bytesOfBase64(text) {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < letters.length; ++at)
        bytes[at] = letters.charCodeAt(at);
    return bytes;
}

/**
 * Keeps the bar at the top of the page up to date.
 * @template Value
 * @param {number} size
 * @param {Promise<Value>} work
 */
async function whileLoading(size, work) {
    const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
    const show = () => {
        bar.hidden = loadingBytes.done === loadingBytes.total;
        if (bar.hidden)
            loadingBytes.done = loadingBytes.total = 0;
        bar.value = Math.max(0.02, loadingBytes.done / (loadingBytes.total || 1));
    };
    loadingBytes.total += size;
    show();
    try {
        return await work;
    } finally {
        loadingBytes.done += size;
        show();
    }
}

/**
 * A page on the disk may fetch nothing, but it may run scripts.
 * @param {string} id
 */
async function runDataScript(id) {
    const path = `data/${id}.js`;
    const script = element("script", {src: path});
    await new Promise((resolve) => {
        script.onload = script.onerror = resolve;
        document.head.append(script);
    });
    script.remove();
    const packed = arrivedData.get(id);
    arrivedData.delete(id);
    if (packed === undefined)
        throw new Error(say("missing", path));
    const stream = new Blob([bytesOfBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Nothing is kept afterwards: that is left to the browser's cache.
 * @param {DataEntry} entry
 */
function loadData({id, size}) {
    const loading = awaitedData.get(id) ?? whileLoading(size, runDataScript(id)).finally(() => awaitedData.delete(id));
    awaitedData.set(id, loading);
    return loading;
}

/**
 * @param {Exhibit} exhibit
 * @param {"material" | "level" | "stage"} kind
 * @returns {Promise<LacquerSubject>}
 */
async function loadSubject(exhibit, kind) {
    const {dialect, overbright} = lacquerContents;
    const files = await Promise.all(exhibit.files.map(async (number) => {
        const file = lacquerContents.files[number];
        return {path: file.path, bytes: await loadData(file)};
    }));
    return {dialect, overbright, files, texts: exhibit.texts.map((number) => lacquerContents.texts[number]), [kind]: exhibit.name};
}
