// Finds lacquer-cli.
import {execFile} from "node:child_process";
import {existsSync} from "node:fs";
import {homedir} from "node:os";
import {delimiter, dirname, isAbsolute, join} from "node:path";
import {promisify} from "node:util";

const run = promisify(execFile);
const isWindows = process.platform === "win32";
export const programName = isWindows ? "lacquer-cli.exe" : "lacquer-cli";

/** The installer leaves PATH alone, but tells the registry where it has put Lacquer. */
async function windowsFolders(): Promise<string[]> {
    const usual = join(process.env.LOCALAPPDATA ?? "", "Programs", "Lacquer");
    const key = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Lacquer";
    const reg = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "reg.exe");
    const answer = await run(reg, ["query", key, "/v", "InstallLocation"]).catch(() => ({stdout: ""}));
    return [/REG_SZ\s+(.*\S)/.exec(answer.stdout)?.[1] ?? usual, usual];
}

async function installedProgram(): Promise<string | undefined> {
    const others = isWindows ? await windowsFolders()
        : [join(homedir(), ".local", "bin"), "/usr/local/bin", "/usr/bin", "/Applications/lacquer.app/Contents/MacOS"];
    // A relative folder would be one in the workspace.
    return [...(process.env.PATH ?? "").split(delimiter), ...others]
        .filter((folder) => isAbsolute(folder))
        .map((folder) => join(folder, programName))
        .find((path) => existsSync(path));
}

/** Gives the program's path once it has taken the server's arguments. Otherwise it throws a sentence for the user. */
export async function workingProgram(setting: string, serverArguments: string[]): Promise<string> {
    const path = setting && setting !== programName ? setting : await installedProgram();
    if (!path)
        throw new Error(`Lacquer needs its program ${programName}. Install Lacquer, or show where you have unpacked it.`);
    if (!isAbsolute(path))
        throw new Error(`The setting lacquer.path takes a full path, and ${path} is none.`);
    if (!existsSync(path))
        throw new Error(`${path} does not exist.`);
    const trial = run(path, serverArguments, {cwd: dirname(path), timeout: 30_000});
    const messages = ['{"id":0,"method":"initialize"}', '{"id":1,"method":"shutdown"}'];
    // A program that has ended already breaks the pipe, and its own words say more.
    trial.child.stdin?.on("error", () => undefined);
    trial.child.stdin?.end(messages.map((body) => `Content-Length: ${body.length}\r\n\r\n${body}`).join(""));
    const {stdout} = await trial.catch((error: Error & {stderr?: string}) => {
        throw new Error(`${path} does not start. ${error.stderr?.trim() || error.message}`);
    });
    if (!stdout.includes('"renameProvider"'))
        throw new Error(`${path} is not the ${programName} that this extension needs. Install a newer Lacquer.`);
    return path;
}
