// Saves the pictures of a page that `lacquer-cli web --shots` wrote. Usage: node take-shots.mjs PAGE SHOTS.json OUT
import {mkdirSync, readFileSync, writeFileSync} from "node:fs";
import {dirname, join} from "node:path";
import {pathToFileURL} from "node:url";
import {complaintsOf, launchChromium} from "./browser.mjs";

const [folder, list, output] = process.argv.slice(2);
const browser = await launchChromium();
try {
    const page = await browser.newPage();
    const complaints = complaintsOf(page);
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    for (const [index, {out}] of JSON.parse(readFileSync(list, "utf8")).shots.entries()) {
        const url = await page.evaluate((number) => window.lacquer.shot(number), index);
        mkdirSync(dirname(join(output, out)), {recursive: true});
        writeFileSync(join(output, out), Buffer.from(url.replace("data:image/png;base64,", ""), "base64"));
    }
    if (complaints.length > 0)
        throw new Error(complaints.join("\n"));
} finally {
    await browser.close();
}
