import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
    {ignores: ["build*/"]},
    js.configs.recommended,
    ...typescript.configs.recommended.map((config) => ({...config, files: ["editors/**/*.ts"]})),
    {
        rules: {
            // The type checker knows every global.
            "no-undef": "off",
            "eqeqeq": "error",
            "no-var": "error",
            "prefer-const": "error",
            "no-eval": "error",
            "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(
                (property) => ({property, message: "Names and comments must stay text."}))],
        },
    },
    // A page that is opened from the disk can load no module.
    {files: ["app/web/**/*.js"], languageOptions: {sourceType: "script"}},
];
