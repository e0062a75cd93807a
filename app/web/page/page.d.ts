// What core/jobs/web/WebOutput.cpp writes into contents.js. Bytes that are not UTF-8 come as a list of numbers.
type ExactText = string | number[];

/** A script in the folder `data`, and its length. */
interface DataEntry {
    id: string;
    size: number;
}

interface Exhibit {
    name: ExactText;
    /** The name, for reading. */
    label: string;
    /** Places in the lists of `Contents`. */
    files: number[];
    texts: number[];
    /** A material's definition, for reading. Every second piece is a stage. */
    pieces?: string[];
    isExplicit?: boolean;
    /** An explicit material as a script, if it can be one. */
    script?: string;
    /** In base 64. */
    scenes?: string[];
}

interface Contents {
    title: string;
    dialect: string;
    overbright: number;
    wasm: DataEntry;
    files: (DataEntry & {path: ExactText})[];
    texts: {path: ExactText; bytes: ExactText}[];
    materials: Exhibit[];
    level?: Exhibit;
    stages: Exhibit[];
    shotSize: [number, number];
}

declare var lacquerContents: Contents;

interface Window {
    lacquerData(id: string, packed: string): void;
    lacquer: {shot(index: number): Promise<string>};
}
