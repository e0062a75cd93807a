#pragma once

#include "app/lsp/Documents.h"

#include <nlohmann/json_fwd.hpp>

// The results of core/editing in the protocol's terms. A request that lacks a member throws nlohmann's exception.

namespace lacquer::lsp {

using Json = nlohmann::json;

Json diagnosticsOf(const Snapshot& document);

/// What a request about one document needs.
struct Request {
    Documents& documents;
    Snapshot document;
    const Json& parameters;
    /// Whether the client can move files as part of an edit.
    bool movesFiles = false;
    /// Shows a warning beside the answer.
    std::function<void(const Message&)> warn;

    std::uint32_t caret() const;
};

Json completion(const Request& request);
Json hover(const Request& request);
Json codeActions(const Request& request);
Json documentSymbols(const Request& request);
Json definition(const Request& request);
Json documentColors(const Request& request);
Json colorPresentations(const Request& request);
Json formatting(const Request& request);
Json foldingRanges(const Request& request);
Json signatureHelp(const Request& request);
Json inlayHints(const Request& request);
Json semanticTokens(const Request& request);
Json semanticTokenLegend();

// Across files
Json references(const Request& request);
Result<Json> prepareRename(const Request& request);
Result<Json> renameEdit(const Request& request);
Json workspaceSymbols(Documents& documents, const Json& parameters);

// For a client that draws with the web viewer
Result<Json> viewerFiles();
Result<Json> preview(const Request& request);

}  // namespace lacquer::lsp
