import * as vscode from "vscode";
import {Preview} from "./preview";
import {isServed, Server} from "./server";

const previewType = "lacquer.preview";
let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
    const server = running = new Server();
    let preview: Preview | undefined;
    const adopt = (panel: vscode.WebviewPanel) => {
        preview = new Preview(panel, server, context.extensionUri);
        panel.onDidDispose(() => preview = undefined);
    };
    const openPreview = () => preview ? preview.reveal() : adopt(vscode.window.createWebviewPanel(
        previewType, "Material Preview", {viewColumn: vscode.ViewColumn.Beside, preserveFocus: true}));
    const startFor = (document: vscode.TextDocument) => isServed(document) && server.start();
    // Any TOML file activates the extension, but only a game's files start the server.
    const startForGame = () => {
        vscode.workspace.textDocuments.forEach(startFor);
        void vscode.workspace.findFiles("{scripts,shaders,*/scripts,*/shaders}/*.shader", null, 1).then(([one]) => one && server.start());
    };

    context.subscriptions.push(
        server,
        vscode.commands.registerCommand("lacquer.preview", openPreview),
        vscode.commands.registerCommand("lacquer.locate", () => server.locate()),
        vscode.commands.registerCommand("lacquer.restart", () => server.restart()),
        vscode.window.registerWebviewPanelSerializer(previewType, {deserializeWebviewPanel: async (panel) => adopt(panel)}),
        vscode.workspace.onDidOpenTextDocument(startFor),
        vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("lacquer") && server.restart()),
        vscode.workspace.onDidGrantWorkspaceTrust(startForGame),
    );
    startForGame();
}

export function deactivate(): Promise<void> | undefined {
    return running?.stop();
}
