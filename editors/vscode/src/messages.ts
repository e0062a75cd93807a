// What passes from the server through the extension to the preview's page. Bytes are in base64.

export interface ViewerFiles {
    script: string;
    wasm: string;
}

export interface EncodedFile {
    path: string;
    bytes: string;
}

export interface Subject {
    title: string;
    /** Empty if the game accepts the material. */
    verdict: string;
    material: string;
    dialect: string;
    texts: EncodedFile[];
    /** Left out if the request had this stamp. */
    files?: EncodedFile[];
    stamp: string;
}

export type ToPage = {viewer: ViewerFiles} | {subject: Subject} | {excuse: string};
