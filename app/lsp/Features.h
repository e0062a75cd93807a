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
};

Json completion(const Request& request);
Json hover(const Request& request);
Json codeActions(const Request& request);
Json documentSymbols(const Request& request);
Json definition(const Request& request);
Json documentColors(const Request& request);
Json colorPresentations(const Request& request);

}  // namespace lacquer::lsp
