import {execFileSync} from "node:child_process";
import {chromium} from "playwright-core";

/**
 * Draws with the system's OpenGL, as the engine does, and so needs a display.
 * @param {string[]} flags
 */
export function launchChromium(...flags) {
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], {encoding: "utf8"}).trim(),
        args: ["--enable-gpu", "--use-gl=angle", "--use-angle=gl", "--ignore-gpu-blocklist", "--disable-quic",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", ...flags],
    });
}

/**
 * Gives a list that gathers the page's errors, WebGL's complaints among them.
 * @param {import("playwright-core").Page} page
 */
export function complaintsOf(page) {
    /** @type {string[]} */
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on("console", (message) => {
        if (message.type() === "error" || /INVALID_|GL_OUT_OF/.test(message.text()))
            complaints.push(message.text());
    });
    return complaints;
}
