// Uses the packaged extension as a mapper would. The steps build on one another, and each leaves a screenshot.
import assert from "node:assert/strict";
import {execFileSync, spawn} from "node:child_process";
import fs from "node:fs";
import {tmpdir} from "node:os";
import {dirname, join} from "node:path";
import {after, before, test} from "node:test";
import {setTimeout as sleep} from "node:timers/promises";
import {launchChromium} from "../web/browser.mjs";

const {CODE_SERVER = "", LACQUER_CLI = "", VSIX = "", PICTURES = ""} = process.env;
const work = fs.mkdtempSync(join(tmpdir(), "lacquer-vscode-"));
const patience = 120_000;
const mod = join(work, "my mod");
/** @type {import("node:child_process").ChildProcess} */
let server;
/** @type {import("playwright-core").Browser} */
let browser;
/** @type {import("playwright-core").Page} */
let page;
let isOnCourse = true;

/**
 * @param {string} path
 * @param {string | Uint8Array} bytes
 */
function write(path, bytes) {
    fs.mkdirSync(dirname(join(work, path)), {recursive: true});
    fs.writeFileSync(join(work, path), bytes);
}

/** @param {string} path */
const read = (path) => fs.readFileSync(join(mod, path), "utf8");

/**
 * Squares of a colour and of half of it.
 * @param {number[]} color
 */
function checkerTga(color) {
    const pixels = Array.from({length: 64 * 64}, (_, i) => [...color].reverse().map((part) => part >> ((i >> 3 ^ i >> 9) & 1)));
    return Uint8Array.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64, 0, 64, 0, 24, 0, ...pixels.flat()]);
}

/**
 * @param {string} what
 * @param {() => boolean | Promise<boolean>} holds
 */
async function until(what, holds) {
    for (const deadline = Date.now() + patience; !await holds(); await sleep(300))
        assert.ok(Date.now() < deadline, what);
}

/** @param {string} text What Go to File takes: a file, ":line:column", ">command" or "#symbol". */
async function quickOpen(text, expected = "") {
    await page.keyboard.press("Control+p");
    await page.locator(".quick-input-box input").fill(text);
    await page.locator(".quick-input-list .monaco-list-row.focused", {hasText: expected}).waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".quick-input-widget").waitFor({state: "hidden"});
}

/** @param {string | RegExp} text */
const lineWith = (text) => page.locator(".view-line", {hasText: text}).first();
const preview = () => page.frameLocator("iframe.webview").frameLocator("#active-frame");

/** The sums of the preview's colours, and a number that differs for another picture. */
function picture() {
    return preview().locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
        const {data} = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(0, 0, canvas.width, canvas.height);
        const sums = [0, 0, 0, 0];
        let hash = 0;
        data.forEach((byte, i) => {
            sums[i % 4] += byte;
            hash = (hash * 31 + byte) | 0;
        });
        return {sums: {red: sums[0], green: sums[1], blue: sums[2]}, hash};
    });
}

/** @param {"red" | "green" | "blue"} color */
function previewTurns(color) {
    return until(`the preview is ${color}`, async () => {
        const {sums} = await picture();
        return Object.entries(sums).every(([name, sum]) => name === color || sums[color] > 1.3 * sum);
    });
}

/**
 * @param {string} name
 * @param {() => Promise<void>} run
 */
function step(name, run) {
    test(name, async () => {
        assert.ok(isOnCourse, "an earlier step failed");
        isOnCourse = false;
        await run().finally(() => page.screenshot({path: join(PICTURES, `${name.replace(/\W+/g, "-")}.png`)}));
        isOnCourse = true;
    });
}

before(async () => {
    write("my mod/scripts/castle.shader", ["// The castle's walls.", "textures/castle/wall", "{", "\tsurfaceparm nomarks", "\t{",
        "\t\tmap textures/castle/wall.tga", "\t\trgbGne identity", "\t}", "}", "", "textures/castle/glow", "{",
        "{ map textures/castle/glow.tga", "blendFunc add }", "}", ""].join("\n"));
    write("my mod/scripts/other.shader", "textures/castle/copy\r\n{\r\n\tq3map_baseShader textures/castle/wall\r\n}\r\n");
    write("my mod/models/tower.skin", "body,textures/castle/wall\n");
    write("my mod/textures/castle/wall.tga", checkerTga([255, 40, 40]));
    write("my mod/textures/castle/glow.tga", checkerTga([40, 40, 255]));
    write("my mod/scripts/latin.shader", Buffer.from("textures/old/door // By J\xF6rg\n{\n}\n", "latin1"));
    write("gold/scripts/gold.shader", "gold { { map $whiteimage\nrgbGen const ( 1 0 0 ) } }");
    execFileSync(LACQUER_CLI, ["convert", join(work, "gold"), "-o", join(mod, "materials")], {stdio: "ignore"});
    write("data/User/settings.json", JSON.stringify({"telemetry.telemetryLevel": "off", "update.mode": "none",
        "extensions.autoCheckUpdates": false, "extensions.autoUpdate": false, "workbench.startupEditor": "none",
        "chat.disableAIFeatures": true, "workbench.secondarySideBar.defaultVisibility": "hidden", "files.autoSave": "off",
        "security.workspace.trust.startupPrompt": "never"}));
    // Without a gallery it asks no server for extensions.
    const env = {...process.env, HOME: work, XDG_CONFIG_HOME: work, XDG_DATA_HOME: work, EXTENSIONS_GALLERY: "{}"};
    const options = ["--user-data-dir", join(work, "data"), "--disable-telemetry", "--disable-update-check"];
    execFileSync(CODE_SERVER, [...options, "--install-extension", VSIX], {env});
    server = spawn(CODE_SERVER, [...options, "--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-proxy"],
        {env, detached: true, stdio: ["ignore", "pipe", "inherit"]});
    let said = "";
    server.stdout?.on("data", (text) => said += text);
    const address = /http:\/\/127\.0\.0\.1:\d+/;
    await until("code-server listens", () => address.test(said));
    browser = await launchChromium();
    page = await browser.newPage({viewport: {width: 1366, height: 768}});
    page.setDefaultTimeout(patience);
    await page.goto(`${address.exec(said)}/?folder=${encodeURIComponent(mod)}`);
});

after(async () => {
    await browser?.close();
    if (server?.pid)
        process.kill(-server.pid, "SIGKILL");
    fs.rmSync(work, {recursive: true, force: true, maxRetries: 5});
});

step("1 waits for trust, and asks where the program is", async () => {
    await page.getByRole("treeitem", {name: "scripts"}).click();
    await page.getByRole("treeitem", {name: "castle.shader"}).dblclick();
    await lineWith("rgbGne").waitFor();
    await page.getByRole("button", {name: "Open Preview to the Side"}).click();
    await preview().getByText("once you trust the folder").waitFor();
    await page.getByRole("tab", {name: "Material Preview"}).click({button: "middle"});
    await page.locator(".statusbar-item", {hasText: "Restricted Mode"}).click();
    await page.locator(".workspace-trust-editor .monaco-button", {hasText: /^Trust/}).first().click();
    await page.locator(".workspace-trust-editor.trusted").waitFor();
    await page.keyboard.press("Escape");
    await quickOpen("castle.shader", "castle.shader");
    await page.getByRole("button", {name: "Locate It…"}).waitFor();
    await page.screenshot({path: join(PICTURES, "0-the-grammar-alone.png")});
    await page.getByRole("button", {name: "Locate It…"}).click();
    const field = page.locator(".quick-input-box input");
    await page.locator(".quick-input-list .monaco-list-row").first().waitFor();
    await field.fill(LACQUER_CLI);
    await page.locator(".quick-input-list .monaco-list-row", {hasText: "lacquer-cli"}).waitFor();
    await field.press("Enter");
});

step("2 shows a problem", async () => {
    await page.locator(".squiggly-error").first().waitFor();
    await quickOpen(":7:4");
    await page.keyboard.press("F8");
    await page.locator(".marker-widget", {hasText: "rgbGne"}).waitFor();
});

step("3 fixes it", async () => {
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+.");
    await page.locator(".action-widget .monaco-list-row.focused", {hasText: "rgbGen"}).waitFor();
    await page.keyboard.press("Enter");
    await lineWith(/rgbGen\sidentity/).waitFor();
    await page.locator(".squiggly-error").first().waitFor({state: "detached"});
});

step("4 previews the material at the caret", async () => {
    await page.getByRole("button", {name: "Open Preview to the Side"}).click();
    await previewTurns("red");
    await quickOpen(":13");
    await previewTurns("blue");
    await quickOpen(":7:99");
    await previewTurns("red");
});

step("5 moves the preview as you type", async () => {
    const {hash} = await picture();
    await sleep(1000);
    assert.equal((await picture()).hash, hash);
    await page.keyboard.press("End");
    await page.keyboard.press("Enter");
    await page.keyboard.type("tcMod rotate ", {delay: 100});
    await page.locator(".parameter-hints-widget", {hasText: "degrees"}).waitFor();
    await page.keyboard.type("20", {delay: 100});
    const seen = new Set();
    await until("the picture keeps changing", async () => seen.add((await picture()).hash).size > 6);
    assert.doesNotMatch(read("scripts/castle.shader"), /tcMod/);
});

step("6 notices a repainted image", async () => {
    await page.keyboard.press("Escape");
    write("my mod/textures/castle/wall.tga", checkerTga([40, 255, 40]));
    await previewTurns("green");
});

step("7 renames a material", async () => {
    await quickOpen(":2:5");
    await page.keyboard.press("F2");
    await page.locator(".rename-input:focus").fill("textures/keep/stone");
    await page.keyboard.press("Enter");
    await preview().getByText("textures/keep/stone", {exact: true}).waitFor();
    await quickOpen(">File: Save All", "Save All");
    await until("all files follow", () => read("models/tower.skin") === "body,textures/keep/stone\n" &&
        read("scripts/other.shader").includes("q3map_baseShader textures/keep/stone\r\n") &&
        read("scripts/castle.shader").includes("map textures/keep/stone.tga"));
    assert.ok(fs.existsSync(join(mod, "textures/keep/stone.tga")) && !fs.existsSync(join(mod, "textures/castle/wall.tga")));
    await previewTurns("green");
});

step("8 formats and hints", async () => {
    await quickOpen("#castle/glow", "textures/castle/glow");
    await quickOpen(">Format Document", "Format Document");
    await lineWith(/^\s+blendFunc\sadd\s+rgbGen\sidentityLighting/).waitFor();
    await lineWith(/glow\s+sort\s9/).waitFor();
    await previewTurns("blue");
});

step("9 keeps drawing a broken script", async () => {
    await quickOpen(":15:99");
    await page.keyboard.type(" oops");
    await preview().getByRole("status").filter({hasText: "rejects"}).waitFor();
    await previewTurns("blue");
});

step("10 serves the explicit format", async () => {
    await page.keyboard.press("Escape");
    await quickOpen("gold.material.toml", "gold.material.toml");
    await preview().getByText("gold", {exact: true}).waitFor();
    await previewTurns("red");
    await page.keyboard.type("oops = 1\n");
    await page.locator(".squiggly-error").first().waitFor();
});

step("11 renames nothing in a script that it has misread", async () => {
    await page.keyboard.press("Escape");
    await quickOpen("latin.shader:1:5", "latin.shader");
    await preview().getByText("textures/old/door", {exact: true}).waitFor();
    await page.keyboard.press("F2");
    await page.locator(".rename-input:focus").fill("textures/new/door");
    await page.keyboard.press("Enter");
    await page.getByText("would lose letters").first().waitFor();
    await lineWith("textures/old/door").waitFor();
});

step("12 fixes a list only while it is saved", async () => {
    await page.keyboard.press("Escape");
    write("my mod/scripts/shaderlist.txt", "//latin\nother\n");
    await page.locator(".squiggly-warning").first().waitFor();
    await page.getByRole("treeitem", {name: "shaderlist.txt"}).dblclick();
    await lineWith("//latin").waitFor();
    await page.keyboard.type("castle\n");
    const askForFixes = async () => {
        await quickOpen("latin.shader:1:5", "latin.shader");
        await page.locator(".squiggly-warning").first().waitFor();
        await page.keyboard.press("Control+.");
        await page.locator(".action-widget .monaco-list-row", {hasText: "nodraw"}).waitFor();
    };
    const fix = page.locator(".action-widget .monaco-list-row", {hasText: "Add it to the list"});
    await askForFixes();
    assert.equal(await fix.count(), 0);
    await page.keyboard.press("Escape");
    await quickOpen(">File: Save All", "Save All");
    await until("the list is saved", () => read("scripts/shaderlist.txt").startsWith("castle"));
    await askForFixes();
    await fix.and(page.locator(".focused")).waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".tab.dirty", {hasText: "shaderlist.txt"}).waitFor();
    await quickOpen(">File: Save All", "Save All");
    await until("the entry is back", () => read("scripts/shaderlist.txt") === "castle\nlatin\nother\n");
});
