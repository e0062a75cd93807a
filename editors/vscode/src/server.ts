import {isAbsolute, join} from "node:path";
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

const middleware: Middleware = {
    // The server has read the other kinds of file from the disk, so its places do not fit their unsaved text.
    async provideRenameEdits(document, position, name, token, next) {
        const edit = await next(document, position, name, token);
        const unsaved = vscode.workspace.textDocuments.find((one) => one.isDirty && !isServed(one) && edit?.has(one.uri));
        if (unsaved)
            throw new Error(`Save ${vscode.workspace.asRelativePath(unsaved.uri)} first: it has to change too.`);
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
        return this.#client ?? this.#launch();
    }

    start(): void {
        void this.client();
    }

    restart(): void {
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
        const client = new LanguageClient("lacquer", "Lacquer", {command, args},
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
