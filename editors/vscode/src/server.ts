import {isUtf8} from "node:buffer";
import {dirname, isAbsolute, join} from "node:path";
import * as vscode from "vscode";
import {LanguageClient, type Middleware} from "vscode-languageclient/node";
import {programName, workingProgram} from "./program";

const served = [
    {language: "q3shader", scheme: "file"},
    {language: "q3shader", scheme: "untitled"},
    {pattern: "**/*.material.toml", scheme: "file"},
];

export function isServed(document: vscode.TextDocument): boolean {
    return vscode.languages.match(served, document) > 0;
}

export function reasonOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

function serverArguments(): string[] {
    const settings = vscode.workspace.getConfiguration("lacquer");
    const root = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? "";
    const dialect = settings.get("dialect", "");
    const games = settings.get<string[]>("baseGames", []).map((game) => isAbsolute(game) ? game : join(root, game));
    return ["lsp", ...games.map((game) => `--game=${game}`), ...dialect ? [`--dialect=${dialect}`] : []];
}

/** Whether VS Code has read it as UTF-8 though it is not, so that saving it would destroy letters. */
async function isMisread(document: vscode.TextDocument): Promise<boolean> {
    return !document.isUntitled && document.getText().includes("\uFFFD") && !isUtf8(await vscode.workspace.fs.readFile(document.uri));
}

function documentsIn(edit?: vscode.WorkspaceEdit | null): vscode.TextDocument[] {
    return vscode.workspace.textDocuments.filter((one) => edit?.has(one.uri));
}

/** The server has read the other kinds of file from the disk, so its places do not fit their unsaved text. */
function requestToSave(edit?: vscode.WorkspaceEdit | null): string | undefined {
    const unsaved = documentsIn(edit).find((one) => one.isDirty && !isServed(one));
    return unsaved && `Save ${vscode.workspace.asRelativePath(unsaved.uri)} first: it has to change too.`;
}

const middleware: Middleware = {
    async provideCodeActions(document, range, context, token, next) {
        const actions = await next(document, range, context, token);
        for (const action of actions?.filter((one) => one instanceof vscode.CodeAction) ?? []) {
            const reason = requestToSave(action.edit);
            if (reason)
                action.disabled = {reason};
        }
        return actions;
    },
    async provideRenameEdits(document, position, name, token, next) {
        const edit = await next(document, position, name, token);
        const reason = requestToSave(edit);
        if (reason)
            throw new Error(reason);
        for (const changed of documentsIn(edit)) {
            const path = vscode.workspace.asRelativePath(changed.uri);
            // VS Code saves all that a renaming changes, unasked.
            if (await isMisread(changed))
                throw new Error(`${path} is not UTF-8, and would lose letters. Use Change File Encoding to reopen it with its own first.`);
        }
        return edit;
    },
};

/** The language server, which starts when it is first needed. */
export class Server implements vscode.Disposable {
    #client?: Promise<LanguageClient>;
    readonly #log = vscode.window.createOutputChannel("Lacquer");
    readonly #changes = new vscode.EventEmitter<void>();
    /** It has started anew, or has seen files change. */
    readonly onDidChange = this.#changes.event;

    /** Rejects with a sentence for the user, who has been shown it once. */
    client(): Promise<LanguageClient> {
        if (!vscode.workspace.isTrusted)
            return Promise.reject(new Error("Lacquer reads this folder's game once you trust the folder."));
        return this.#client ?? this.#launch();
    }

    start(): void {
        if (!this.#client)
            this.restart();
    }

    restart(): void {
        if (!vscode.workspace.isTrusted)
            return;
        void this.#launch();
        this.#changes.fire();
    }

    async stop(): Promise<void> {
        await this.#client?.then((client) => client.dispose()).catch(() => undefined);
    }

    async locate(): Promise<void> {
        const chosen = await vscode.window.showOpenDialog({title: `Where is ${programName}?`, openLabel: "Use"});
        const settings = vscode.workspace.getConfiguration("lacquer");
        if (chosen?.[0].fsPath === settings.get("path"))
            this.restart();
        else if (chosen)
            await settings.update("path", chosen[0].fsPath, vscode.ConfigurationTarget.Global);
    }

    dispose(): void {
        this.#changes.dispose();
        this.#log.dispose();
    }

    #launch(): Promise<LanguageClient> {
        this.#client = this.stop().then(() => this.#start());
        this.#client.catch((error: unknown) => this.#offerHelp(reasonOf(error)));
        return this.#client;
    }

    async #start(): Promise<LanguageClient> {
        const args = serverArguments();
        const command = await workingProgram(vscode.workspace.getConfiguration("lacquer").get("path", ""), args);
        // Windows looks for libraries in the working folder, which would be the workspace.
        const client = new LanguageClient("lacquer", "Lacquer", {command, args, options: {cwd: dirname(command)}},
            {documentSelector: served, outputChannel: this.#log, middleware});
        client.onNotification("$/lacquer/filesChanged", () => this.#changes.fire());
        await client.start();
        return client;
    }

    async #offerHelp(reason: string): Promise<void> {
        const choice = await vscode.window.showErrorMessage(reason, "Locate It…", "Try Again", "Settings");
        if (choice === "Locate It…")
            await this.locate();
        else if (choice === "Try Again")
            this.restart();
        else if (choice === "Settings")
            await vscode.commands.executeCommand("workbench.action.openSettings", "lacquer.");
    }
}
