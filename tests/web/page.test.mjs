// Uses exported pages in Chromium as a visitor would. LACQUER_CLI names the program.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync} from "node:fs";
import {createServer} from "node:http";
import {tmpdir} from "node:os";
import {dirname, join} from "node:path";
import {after, before, describe, it} from "node:test";
import {pathToFileURL} from "node:url";
import {gzipSync} from "node:zlib";
import {complaintsOf, launchChromium} from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Tab */

const cli = process.env.LACQUER_CLI ?? "build/bin/lacquer-cli";
const viewerFolder = join(dirname(cli), "../share/lacquer/web");
const work = mkdtempSync(join(tmpdir(), "lacquer-web-"));
const desktop = {viewport: {width: 1280, height: 720}};
const phone = {viewport: {width: 360, height: 640}, isMobile: true, hasTouch: true, deviceScaleFactor: 2};

const hostileName = "textures/a/<img/src=x/onerror=alert(1)>&amp;%41";
const hostileComment = "// </script></pre><img src=x onerror=alert(2)> café";
const hostileTitle = "</title><script>alert(3)</script> & Co";
const layered = `textures/a/layered
{
	${hostileComment}
	{
		map textures/a/red.tga
	}
	{
		map textures/a/green.tga
		blendFunc add
	}
}
`;

/** @param {number[]} color */
function tga([red, green, blue], width = 1) {
    return Buffer.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, width, 0, 1, 0, 24, 0, ...Array(width).fill([blue, green, red]).flat()]);
}

/**
 * @param {string} name
 * @param {string[]} options
 */
function exportPage(name, ...options) {
    execFileSync(cli, ["web", ...options, "-o", join(work, name)], {stdio: "pipe"});
}

function makePages() {
    for (const [path, bytes] of Object.entries({
        "textures/a/red.tga": tga([255, 0, 0]),
        "textures/a/green.tga": tga([0, 255, 0]),
        "textures/a/plain.tga": tga([0, 0, 255]),
        "scripts/a.shader": `${layered}${hostileName} { { map textures/a/green.tga } }
            textures/a/pulse { { map textures/a/red.tga\nrgbGen wave sawtooth 0.3 0.7 0 0.37 } }`,
        "scripts/b.shader": Buffer.from("\"textures/a/gr\xFCn\"\n{\n{\nmap textures/a/green.tga // gr\xFCn\n}\n}\n", "latin1"),
    })) {
        mkdirSync(dirname(join(work, "game", path)), {recursive: true});
        writeFileSync(join(work, "game", path), bytes);
    }
    exportPage("gallery", join(work, "game"), "--title", hostileTitle);
    exportPage("level", "sample", "textures/sample", "--map", "court");
}

/**
 * The strong channels at the middle of a canvas, such as "rg" for yellow.
 * @param {HTMLCanvasElement} canvas
 */
function hueOf(canvas) {
    const pixel = [...canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data ?? []].slice(0, 3);
    return [..."rgb"].filter((_, channel) => pixel[channel] > Math.max(30, 0.6 * Math.max(...pixel))).join("");
}

/** @param {() => Promise<unknown>} holds */
async function eventually(holds) {
    for (const deadline = Date.now() + 40_000; !await holds();) {
        assert.ok(Date.now() < deadline, `never true: ${holds}`);
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}

/**
 * @param {import("playwright-core").Locator} canvas
 * @param {string} hue
 */
function shows(canvas, hue) {
    return eventually(async () => await canvas.evaluate(hueOf) === hue);
}

/**
 * The picture once all that has been asked for is drawn.
 * @param {import("playwright-core").Locator} canvas
 */
function pictureOf(canvas) {
    return canvas.evaluate(async (/** @type {HTMLCanvasElement} */ drawn) => {
        for (let frame = 0; frame < 3; ++frame)
            await new Promise(requestAnimationFrame);
        return drawn.toDataURL();
    });
}

/**
 * @param {import("playwright-core").Locator} canvas
 * @param {() => Promise<unknown>} act
 */
async function changes(canvas, act) {
    const first = await pictureOf(canvas);
    await act();
    await eventually(async () => await pictureOf(canvas) !== first);
}

/**
 * @param {Tab} tab
 * @param {string} name
 */
function cardOf(tab, name) {
    return tab.getByTitle(name, {exact: true});
}

/**
 * Moves one finger, and leaves it down until the result is called.
 * @param {Tab} tab
 * @param {import("playwright-core").Locator} target
 * @param {number} right
 * @param {number} down
 */
async function swipe(tab, target, right, down) {
    const box = await target.boundingBox();
    assert.ok(box);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const session = await tab.context().newCDPSession(tab);
    await session.send("Input.dispatchTouchEvent", {type: "touchStart", touchPoints: [{x, y}]});
    await session.send("Input.dispatchTouchEvent", {type: "touchMove", touchPoints: [{x: x + right, y: y + down}]});
    // A finger that is lifted in motion flings, and the next tap would only stop that.
    return () => session.send("Input.dispatchTouchEvent", {type: "touchCancel", touchPoints: []});
}

/**
 * A view on the canvas `#own`, made as another host would.
 * @param {Tab} tab
 */
function ownView(tab) {
    return tab.evaluateHandle(async (wasm) => {
        const viewer = await LacquerViewer.create(bytesOfBase64(wasm));
        const canvas = document.body.appendChild(element("canvas", {id: "own"}));
        canvas.style.cssText = "width: 200px; height: 200px";
        return viewer.createView(canvas);
    }, readFileSync(join(viewerFolder, "viewer.wasm"), "base64"));
}

/**
 * A material that shows the first of the images.
 * @param {string} dialect
 * @param {Record<string, Buffer>} images
 */
function subjectOf(dialect, images) {
    const files = Object.entries(images).map(([path, bytes]) => ({path, bytes: [...bytes]}));
    return {dialect, material: "textures/m", files, texts: [{path: "0.shader", bytes: `textures/m\n{\n{\nmap ${files[0].path}\n}\n}`}]};
}

describe("an exported page", () => {
    /** @type {import("playwright-core").Browser} */
    let browser;
    /** @type {Promise<unknown>} Holds back the data. */
    let gate = Promise.resolve();
    const server = createServer(async (request, response) => {
        const path = new URL(request.url ?? "", "http://127.0.0.1").pathname;
        await (path.includes("/data/") && gate);
        try {
            const bytes = readFileSync(join(work, path));
            response.setHeader("Content-Type", path.endsWith(".html") ? "text/html" : "text/javascript").end(bytes);
        } catch {
            response.writeHead(404).end();
        }
    });

    before(async () => {
        makePages();
        browser = await launchChromium();
        await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
    });
    after(async () => {
        await browser?.close();
        server.close();
        rmSync(work, {recursive: true});
    });

    /**
     * Requires that the page asks for nothing outside its folder, opens no alert, and has no error.
     * @param {string} name
     * @param {import("playwright-core").BrowserContextOptions & {served?: boolean, prepare?: () => void, complains?: RegExp}} options
     * @param {(tab: Tab) => Promise<void>} use
     */
    async function visit(name, {served, prepare, complains, ...options}, use) {
        const {port} = /** @type {import("node:net").AddressInfo} */ (server.address());
        const folder = served ? `http://127.0.0.1:${port}/${name}/` : `${pathToFileURL(join(work, name))}/`;
        const context = await browser.newContext({locale: "en", permissions: ["clipboard-read", "clipboard-write"], ...options});
        try {
            const tab = await context.newPage();
            const complaints = complaintsOf(tab);
            tab.setDefaultTimeout(40_000);
            tab.on("request", (request) => request.url().startsWith(folder) || complaints.push(`asked for ${request.url()}`));
            tab.on("dialog", (dialog) => complaints.push(`alert ${dialog.message()}`) && dialog.dismiss());
            if (prepare)
                await tab.addInitScript(prepare);
            await tab.goto(`${folder}index.html`, {waitUntil: "domcontentloaded"});
            await use(tab);
            assert.deepEqual(complaints.filter((complaint) => !complains?.test(complaint)), []);
        } finally {
            await context.close();
        }
    }

    it("has a viewer of less than a megabyte, compressed", () => {
        const sizes = readdirSync(viewerFolder).map((file) => gzipSync(readFileSync(join(viewerFolder, file))).length);
        const size = sizes.reduce((sum, one) => sum + one);
        assert.ok(size > 100_000 && size < 1_000_000, `${size} bytes`);
    });

    for (const [device, options] of Object.entries({"a desktop, from the disk": desktop, "a phone, from a host": {...phone, served: true}})) {
        it(`is a gallery on ${device}`, () => visit("gallery", options, async (tab) => {
            const press = options === desktop ? "click" : "tap";
            const card = cardOf(tab, "textures/a/layered");
            await shows(card.locator("canvas"), "rg");
            assert.equal(await tab.locator(".card").count(), 5);
            assert.equal(await tab.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);

            await tab.getByRole("searchbox").fill("PLAIN");
            await shows(tab.locator(".card:visible canvas"), "b");
            await tab.getByRole("searchbox").fill("no such thing");
            await tab.getByText("No material matches.").waitFor();
            await tab.getByRole("searchbox").fill("blendfunc red");
            assert.equal(await tab.locator(".card:visible").count(), 1);

            await card[press]();
            const canvas = tab.locator("dialog canvas");
            await shows(canvas, "rg");
            await tab.getByLabel("Draw stage 2")[press]();
            await shows(canvas, "r");
            await tab.getByLabel("Draw stage 2")[press]();
            await shows(canvas, "rg");
            await tab.evaluate(() => navigator.clipboard.writeText(""));
            await tab.getByRole("button", {name: "Copy script"})[press]();
            await eventually(async () => await tab.evaluate(() => navigator.clipboard.readText()) === layered);
            await changes(canvas, () => tab.getByLabel("Shape").selectOption("cylinder"));
            await changes(canvas, async () => (options === desktop ? canvas.press("ArrowLeft") : (await swipe(tab, canvas, 70, 0))()));
            for (const control of await tab.locator("dialog :is(button, select, canvas)").all()) {
                const box = await control.boundingBox();
                assert.ok(box && box.height >= 36 && box.x + box.width <= options.viewport.width && box.y + box.height <= options.viewport.height);
            }

            await tab.goBack();
            await canvas.waitFor({state: "detached"});
            await card[press]();
            await tab.getByRole("button", {name: "Close"})[press]();
            await canvas.waitFor({state: "detached"});
        }));
    }

    it("closes a material by a click beside it, but not by a drag that ends there", () => visit("gallery", desktop, async (tab) => {
        await cardOf(tab, "textures/a/pulse").click();
        await tab.locator("dialog pre").first().hover();
        await tab.mouse.down();
        await tab.mouse.move(2, 2);
        await tab.mouse.up();
        assert.equal(await tab.locator("dialog[open]").count(), 1);
        await tab.mouse.click(2, 2);
        await tab.locator("dialog").waitFor({state: "detached"});
    }));

    it("moves until it is paused", () => visit("gallery", desktop, async (tab) => {
        const canvas = cardOf(tab, "textures/a/pulse").locator("canvas");
        await shows(canvas, "r");
        await changes(canvas, async () => undefined);
        await tab.getByRole("button", {name: "Pause"}).click();
        await eventually(async () => await pictureOf(canvas) === await pictureOf(canvas));
        await changes(canvas, () => tab.getByRole("button", {name: "Play"}).click());
    }));

    it("keeps names, comments and the title as text, in any encoding", () => visit("gallery", desktop, async (tab) => {
        await shows(cardOf(tab, "textures/a/grün").locator("canvas"), "g");
        assert.equal(await tab.title(), hostileTitle);
        assert.equal(await tab.locator("h1").textContent(), hostileTitle);
        await cardOf(tab, hostileName).click();
        await tab.reload();
        assert.equal(await tab.locator("h2").textContent(), hostileName);
        await shows(tab.locator("dialog canvas"), "g");
        await tab.keyboard.press("Escape");
        await cardOf(tab, "textures/a/layered").click();
        await tab.getByText(hostileComment).waitFor();
        assert.equal(await tab.locator("img").count(), 0);
    }));

    it("shows progress while it loads", async () => {
        let open = () => {};
        gate = new Promise((resolve) => (open = () => resolve(undefined)));
        await visit("gallery", {...desktop, served: true}, async (tab) => {
            await tab.getByRole("progressbar").waitFor();
            open();
            await shows(cardOf(tab, "textures/a/layered").locator("canvas"), "rg");
            await tab.getByRole("progressbar").waitFor({state: "hidden"});
        }).finally(open);
    });

    it("names a file that was not uploaded", () => {
        cpSync(join(work, "gallery"), join(work, "partial"), {recursive: true, filter: (path) => !path.endsWith("data")});
        return visit("partial", {...desktop, complains: /NOT_FOUND/}, (tab) => tab.getByText(/data\/\w+\.js is missing/).waitFor());
    });

    it("survives a lost context", () => visit("gallery", {
        ...desktop,
        prepare: () => {
            const {clear} = WebGLRenderingContext.prototype;
            WebGLRenderingContext.prototype.clear = function (/** @type {number} */ mask) {
                Object.assign(window, {loser: this.getExtension("WEBGL_lose_context") ?? Reflect.get(window, "loser")});
                clear.call(this, mask);
            };
        },
    }, async (tab) => {
        await cardOf(tab, "textures/a/layered").click();
        const canvas = tab.locator("dialog canvas");
        await shows(canvas, "rg");
        await tab.evaluate("loser.loseContext()");
        await tab.getByText("has taken the graphics away").waitFor();
        await tab.getByLabel("Draw stage 2").click();
        await pictureOf(canvas);
        assert.equal(await canvas.evaluate(hueOf), "rg");
        await tab.evaluate("loser.restoreContext()");
        await shows(canvas, "r");
        await tab.getByText("has taken the graphics away").waitFor({state: "hidden"});
    }));

    it("says so where there is no WebGL, in the visitor's language, and still has the scripts", async () => {
        const usual = browser;
        browser = await launchChromium("--disable-webgl");
        await visit("gallery", {...desktop, locale: "de"}, async (tab) => {
            await tab.getByText("bietet kein WebGL").waitFor();
            await cardOf(tab, "textures/a/layered").click();
            await tab.getByText("blendFunc add").waitFor();
        }).finally(() => browser.close().finally(() => (browser = usual)));
    });

    it("flies through a level by mouse and keys, and draws the sample's materials", () => visit("level", {viewport: {width: 640, height: 480}, reducedMotion: "reduce"}, async (tab) => {
        const canvas = tab.locator(".flight.drawn canvas");
        const start = await pictureOf(canvas);
        assert.equal(await pictureOf(canvas), start);
        await changes(canvas, () => tab.keyboard.down("w"));
        await tab.keyboard.up("w");
        await changes(canvas, () => canvas.dragTo(canvas, {targetPosition: {x: 10, y: 100}}));
        await changes(canvas, () => tab.getByRole("button", {name: "Next place"}).click());

        await tab.getByRole("link", {name: "Materials"}).click();
        const cards = await tab.locator(".card").all();
        assert.ok(cards.length > 10);
        for (const card of cards) {
            await card.scrollIntoViewIfNeeded();
            await card.and(tab.locator(".drawn")).waitFor();
        }
    }));

    it("flies through a level by touch", () => visit("level", {...phone, deviceScaleFactor: 1, reducedMotion: "reduce"}, async (tab) => {
        const canvas = tab.locator(".flight.drawn canvas");
        await changes(canvas, async () => (await swipe(tab, canvas, 80, 0))());
        const before = await pictureOf(canvas);
        const release = await swipe(tab, tab.locator(".stick"), 0, -50);
        await eventually(async () => await pictureOf(canvas) !== before);
        await release();
        await eventually(async () => await pictureOf(canvas) === await pictureOf(canvas));
    }));

    it("has a viewer that reads each kind of image", () => visit("gallery", desktop, async (tab) => {
        const view = await ownView(tab);
        const dds = Buffer.alloc(136);
        dds.write("DDS |");
        dds.write("DXT1", 84);
        for (const [offset, value] of [[12, 4], [16, 4], [76, 32], [80, 4], [128, 0x001F]])
            dds.writeUInt32LE(value, offset);
        const webp = Buffer.from("UklGRhwAAABXRUJQVlA4TA8AAAAvAUAAAAcQ/Y/+ByKi/wEA", "base64");
        const jpegWithoutPixels = Buffer.from("ffd8ffc0000b080001000101011100ffd9", "hex");
        /** @type {[string, Record<string, Buffer>, string][]} */
        const cases = [
            ["daemon", {"a.webp": webp}, "r"],
            ["daemon", {"a.dds": dds}, "b"],
            ["daemon", {"a.tga": tga([0, 255, 0], 3)}, "g"],
            ["q3", {"a.jpg": jpegWithoutPixels, "a.tga": tga([255, 0, 255])}, "rb"],
        ];
        for (const [dialect, images, hue] of cases) {
            await view.evaluate((made, subject) => made.show(subject), subjectOf(dialect, images));
            await shows(tab.locator("#own"), hue);
        }
    }));

    it("has a viewer that follows a text as it is typed", () => visit("gallery", desktop, async (tab) => {
        const view = await ownView(tab);
        await view.evaluate((made, subject) => made.show(subject), subjectOf("q3", {"blue.tga": tga([0, 0, 255])}));
        const canvas = tab.locator("#own");
        const type = (/** @type {string} */ text, name = "textures/m") =>
            view.evaluate((made, [material, body]) => made.setText("0.shader", `${material}\n${body}`, material), [name, text]);
        await shows(canvas, "b");
        await type("{ { map $whiteimage\nrgbGen const ( 1 0 0 )\n} }");
        await shows(canvas, "r");
        await type("{ { map $whiteimage\nrgbGen const ( 0 1 0 )\nblendFu");
        await shows(canvas, "g");
        await type("");
        await pictureOf(canvas);
        assert.equal(await canvas.evaluate(hueOf), "g");
        await type("{ { map blue.tga } }", "textures/renamed");
        await shows(canvas, "b");
        await assert.rejects(view.evaluate((made) => made.show({dialect: "q3", level: "gone", texts: [], files: []})), /maps\/gone\.bsp/);
    }));
});
