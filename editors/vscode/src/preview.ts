import {randomUUID} from "node:crypto";
import * as vscode from "vscode";
import type {Subject, ToPage, ViewerFiles} from "./messages";
import {isServed, reasonOf, type Server} from "./server";

function pageOf(webview: vscode.Webview, folder: vscode.Uri): string {
    const nonce = randomUUID();
    const address = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
    return `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}' 'wasm-unsafe-eval'">
<link rel="stylesheet" href="${address("page.css")}">
<header hidden><span id="title"></span><select aria-label="Shape"></select><button>Pause</button></header>
<canvas hidden tabindex="0" aria-label="The material. Drag to turn it."></canvas>
<p role="status">Loading…</p>
<script nonce="${nonce}" src="${address("page.js")}"></script>
</html>`;
}

/** The panel that shows the material at the caret of the script that was used last. */
export class Preview {
    readonly #panel: vscode.WebviewPanel;
    readonly #server: Server;
    #caret?: {document: vscode.TextDocument, position: vscode.Position};
    /** What the page has been given. It loses all when it is hidden, and is undefined until it is back. */
    #page?: {hasViewer: boolean, stamp: string, last: string};
    #isBusy = false;
    #isStale = false;

    constructor(panel: vscode.WebviewPanel, server: Server, folder: vscode.Uri) {
        this.#panel = panel;
        this.#server = server;
        const subscriptions = [
            panel.webview.onDidReceiveMessage(() => {
                this.#page = {hasViewer: false, stamp: "", last: ""};
                void this.#refresh();
            }),
            panel.onDidChangeViewState(() => {
                if (!panel.visible)
                    this.#page = undefined;
            }),
            server.onDidChange(() => this.#refresh()),
            vscode.window.onDidChangeActiveTextEditor((editor) => this.#follow(editor)),
            vscode.window.onDidChangeTextEditorSelection(({textEditor}) => this.#follow(textEditor)),
            vscode.workspace.onDidChangeTextDocument(({document}) => isServed(document) && this.#refresh()),
        ];
        panel.onDidDispose(() => {
            this.#page = undefined;
            subscriptions.forEach((one) => one.dispose());
        });
        panel.webview.options = {enableScripts: true, localResourceRoots: [folder]};
        panel.webview.html = pageOf(panel.webview, folder);
        [...vscode.window.visibleTextEditors, vscode.window.activeTextEditor].forEach((editor) => this.#follow(editor));
    }

    reveal(): void {
        this.#panel.reveal(undefined, true);
    }

    #follow(editor?: vscode.TextEditor): void {
        if (editor && isServed(editor.document)) {
            this.#caret = {document: editor.document, position: editor.selection.active};
            void this.#refresh();
        }
    }

    /** One request is under way at a time, so that fast typing builds no queue. */
    async #refresh(): Promise<void> {
        this.#isStale = true;
        if (this.#isBusy)
            return;
        this.#isBusy = true;
        while (this.#isStale) {
            this.#isStale = false;
            await this.#update().catch((error: unknown) => this.#excuse(reasonOf(error)));
        }
        this.#isBusy = false;
    }

    async #update(): Promise<void> {
        const page = this.#page;
        if (!page)
            return;
        const client = await this.#server.client();
        if (!page.hasViewer) {
            const viewer = await client.sendRequest<ViewerFiles>("lacquer/viewer", {});
            if (page !== this.#page)
                return;
            this.#post({viewer});
            page.hasViewer = true;
        }
        if (!this.#caret || this.#caret.document.isClosed)
            return this.#excuse("Put the caret in a material.");
        const {document, position} = this.#caret;
        const subject = await client.sendRequest<Subject | null>("lacquer/preview",
            {...client.code2ProtocolConverter.asTextDocumentPositionParams(document, position), stamp: page.stamp});
        if (!subject)
            return this.#excuse("This file has no material yet.");
        const summary = JSON.stringify({...subject, files: undefined});
        if (page === this.#page && summary !== page.last) {
            Object.assign(page, {stamp: subject.stamp, last: summary});
            this.#post({subject});
        }
    }

    #excuse(excuse: string): void {
        if (this.#page) {
            this.#page.last = "";
            this.#post({excuse});
        }
    }

    #post(message: ToPage): void {
        void this.#panel.webview.postMessage(message);
    }
}
