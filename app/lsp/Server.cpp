#include "app/lsp/Server.h"

#include "app/lsp/Features.h"
#include "app/lsp/Transport.h"

#include <nlohmann/json.hpp>

namespace lacquer::lsp {
namespace {

enum class ErrorCode {
    Parse = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParameters = -32602,
    NotInitialized = -32002,
    RequestFailed = -32803,
};

struct Feature {
    std::string_view method;
    Result<Json> (*answer)(const Request&);
};

template <Json (*Answer)(const Request&)>
Result<Json> unfailing(const Request& request) {
    return Answer(request);
}

constexpr Feature features[] = {
    {"lacquer/preview", preview},
    {"textDocument/codeAction", unfailing<codeActions>},
    {"textDocument/colorPresentation", unfailing<colorPresentations>},
    {"textDocument/completion", unfailing<completion>},
    {"textDocument/definition", unfailing<definition>},
    {"textDocument/documentColor", unfailing<documentColors>},
    {"textDocument/documentSymbol", unfailing<documentSymbols>},
    {"textDocument/foldingRange", unfailing<foldingRanges>},
    {"textDocument/formatting", unfailing<formatting>},
    {"textDocument/hover", unfailing<hover>},
    {"textDocument/inlayHint", unfailing<inlayHints>},
    {"textDocument/prepareRename", prepareRename},
    {"textDocument/references", unfailing<references>},
    {"textDocument/rename", renameEdit},
    {"textDocument/semanticTokens/full", unfailing<semanticTokens>},
    {"textDocument/semanticTokens/range", unfailing<semanticTokens>},
    {"textDocument/signatureHelp", unfailing<signatureHelp>},
};

Json capabilities() {
    constexpr int wholeTextSync = 1;
    return {{"textDocumentSync", {{"openClose", true}, {"change", wholeTextSync}, {"save", true}}},
            {"completionProvider", {{"triggerCharacters", Json::array({"/", " ", "\"", "$", "."})}}},
            {"codeActionProvider", {{"codeActionKinds", Json::array({"quickfix"})}}},
            {"colorProvider", true},
            {"definitionProvider", true},
            {"documentSymbolProvider", true},
            {"documentFormattingProvider", true},
            {"foldingRangeProvider", true},
            {"hoverProvider", true},
            {"inlayHintProvider", true},
            {"referencesProvider", true},
            {"renameProvider", {{"prepareProvider", true}}},
            {"semanticTokensProvider", {{"legend", semanticTokenLegend()}, {"full", true}, {"range", true}}},
            {"signatureHelpProvider", {{"triggerCharacters", Json::array({" "})}}},
            {"workspaceSymbolProvider", true},
            {"workspace", {{"workspaceFolders", {{"supported", true}, {"changeNotifications", true}}}}}};
}

/// Null if the path leads nowhere.
Json memberAt(const Json& parameters, const char* path) {
    const Json::json_pointer pointer{path};
    return parameters.contains(pointer) ? parameters.at(pointer) : Json{};
}

struct ClientAbilities {
    bool watchesFiles = false;
    bool movesFiles = false;
    bool refreshesHints = false;
};

ClientAbilities abilitiesIn(const Json& parameters) {
    const Json operations = memberAt(parameters, "/capabilities/workspace/workspaceEdit/resourceOperations");
    return {memberAt(parameters, "/capabilities/workspace/didChangeWatchedFiles/dynamicRegistration") == true,
            std::find(operations.begin(), operations.end(), "rename") != operations.end(),
            memberAt(parameters, "/capabilities/workspace/inlayHint/refreshSupport") == true};
}

std::string uriIn(const Json& parameters) {
    return parameters.at("textDocument").at("uri").get<std::string>();
}

class Server {
public:
    Server(std::ostream& output, const GameRequest& options, const CheckOptions& checks)
        : m_output{output}, m_documents{options, checks} {}

    bool hasExited() const { return m_exited; }
    bool wasShutDown() const { return m_phase == Phase::ShutDown; }

    void take(const std::string& body) {
        const Json message = Json::parse(body, nullptr, false);
        if (message.is_discarded())
            return refuse(nullptr, ErrorCode::Parse, "The message is not JSON.");
        if (!message.is_object() || (message.contains("id") && message["id"].is_structured()))
            return refuse(nullptr, ErrorCode::InvalidRequest, "The message is no request.");
        if (!message.contains("method"))
            return;
        const Json none = Json::object();
        const Json& parameters = message.contains("params") ? message["params"] : none;
        try {
            const auto method = message["method"].get<std::string>();
            if (message.contains("id"))
                takeRequest(message["id"], method, parameters);
            else
                takeNotification(method, parameters);
        } catch (const Json::exception& error) {
            if (message.contains("id"))
                refuse(message["id"], ErrorCode::InvalidParameters, error.what());
            else
                complain({"A notification was ignored: %1", error.what()});
        }
    }

private:
    enum class Phase { Starting, Running, ShutDown };

    void send(Json message) {
        message["jsonrpc"] = "2.0";
        writeFrame(m_output, message.dump(-1, ' ', false, Json::error_handler_t::replace));
    }

    void reply(const Json& id, Json result) { send({{"id", id}, {"result", std::move(result)}}); }
    void notify(const char* method, Json parameters) { send({{"method", method}, {"params", std::move(parameters)}}); }
    void complain(const Message& text) { notify("window/showMessage", {{"type", 1}, {"message", text.english()}}); }

    /// The answers are of no use to us.
    void ask(const char* method, Json parameters = nullptr) {
        Json request{{"id", ++m_lastRequest}, {"method", method}};
        if (!parameters.is_null())
            request["params"] = std::move(parameters);
        send(std::move(request));
    }

    void answer(const Json& id, Result<Json> result) {
        if (result)
            reply(id, std::move(*result));
        else
            refuse(id, ErrorCode::RequestFailed, result.failure().message.english());
    }

    void refuse(const Json& id, ErrorCode code, const std::string& text) {
        send({{"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", text}}}});
    }

    void takeRequest(const Json& id, const std::string& method, const Json& parameters) {
        if (method == "initialize" && m_phase == Phase::Starting)
            return initialize(id, parameters);
        if (m_phase == Phase::Starting)
            return refuse(id, ErrorCode::NotInitialized, "The server is not initialized.");
        if (m_phase == Phase::ShutDown || method == "initialize")
            return refuse(id, ErrorCode::InvalidRequest, "It is too late for " + method + '.');
        if (method == "shutdown") {
            m_phase = Phase::ShutDown;
            return reply(id, nullptr);
        }
        if (method == "workspace/symbol")
            return reply(id, workspaceSymbols(m_documents, parameters));
        if (method == "lacquer/viewer")
            return answer(id, viewerFiles());
        const auto* feature = std::ranges::find(features, method, &Feature::method);
        if (feature == std::end(features))
            return refuse(id, ErrorCode::MethodNotFound, "Unknown method " + method + '.');
        // The client applies the edits to what is on the disk, and may not have told of every change there.
        if (method == "textDocument/rename")
            m_documents.noteSaved(uriIn(parameters), false);
        const Result<Snapshot> document = m_documents.snapshot(uriIn(parameters));
        if (!document)
            return answer(id, document.failure());
        const auto warn = [this](const Message& text) {
            notify("window/showMessage", {{"type", 2}, {"message", text.english()}});
        };
        answer(id, feature->answer({m_documents, *document, parameters, m_client.movesFiles, warn}));
    }

    void initialize(const Json& id, const Json& parameters) {
        if (const Json::json_pointer setting{"/initializationOptions/dialect"}; parameters.contains(setting)) {
            const auto name = parameters.at(setting).get<std::string>();
            const std::optional<Dialect> dialect = dialectWithId(name);
            if (!dialect)
                return refuse(id, ErrorCode::InvalidParameters, "Unknown dialect '" + name + "'.");
            m_documents.setDialect(*dialect);
        }
        const Json folders = memberAt(parameters, "/workspaceFolders");
        for (const Json& folder : folders)
            m_documents.addFolder(folder.at("uri").get<std::string>());
        if (const Json root = memberAt(parameters, "/rootUri"); folders.is_null() && root.is_string())
            m_documents.addFolder(root.get<std::string>());
        m_client = abilitiesIn(parameters);
        m_phase = Phase::Running;
        reply(id,
              {{"capabilities", capabilities()}, {"serverInfo", {{"name", "lacquer"}, {"version", LACQUER_VERSION}}}});
    }

    void takeNotification(const std::string& method, const Json& parameters) {
        m_exited = method == "exit";
        if (m_phase != Phase::Running)
            return;
        if (method == "textDocument/didOpen") {
            setText(uriIn(parameters), parameters.at("textDocument"));
        } else if (method == "textDocument/didChange") {
            for (const Json& change : parameters.at("contentChanges"))
                setText(uriIn(parameters), change);
        } else if (method == "textDocument/didClose") {
            close(uriIn(parameters));
        } else if (!takeNewsOfDisk(method, parameters)) {
            if (method == "initialized" && m_client.watchesFiles)
                askToWatch();
            return;
        } else {
            notify("$/lacquer/filesChanged", Json::object());
            if (m_client.refreshesHints)
                ask("workspace/inlayHint/refresh");
        }
        publishChangedDiagnostics();
    }

    void askToWatch() {
        const Json watcher{{"globPattern", "**/*"}};
        const Json registration{{"id", "files"},
                                {"method", "workspace/didChangeWatchedFiles"},
                                {"registerOptions", {{"watchers", Json::array({watcher})}}}};
        ask("client/registerCapability", {{"registrations", Json::array({registration})}});
    }

    /// Whether a game may have changed.
    bool takeNewsOfDisk(const std::string& method, const Json& parameters) {
        bool changed = false;
        if (method == "textDocument/didSave") {
            changed = m_documents.noteSaved(uriIn(parameters), m_client.watchesFiles);
        } else if (method == "workspace/didChangeWatchedFiles") {
            for (const Json& change : parameters.at("changes"))
                changed = m_documents.noteChanged(change.at("uri").get<std::string>()) || changed;
        } else if (method == "workspace/didChangeWorkspaceFolders") {
            for (const Json& folder : parameters.at("event").at("removed"))
                m_documents.removeFolder(folder.at("uri").get<std::string>());
            for (const Json& folder : parameters.at("event").at("added"))
                m_documents.addFolder(folder.at("uri").get<std::string>());
        }
        return changed;
    }

    void setText(const std::string& uri, const Json& holder) {
        if (const Result<> done = m_documents.setText(uri, holder.at("text").get<std::string>()); !done) {
            complain(done.failure().message);
            close(uri);
        }
        m_published.erase(uri);
    }

    void close(const std::string& uri) {
        m_documents.close(uri);
        m_published.erase(uri);
        publish(uri, Json::array());
    }

    void publish(const std::string& uri, const Json& diagnostics) {
        notify("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", diagnostics}});
    }

    /// An edit of one file can change what is wrong with another, such as which definition wins.
    void publishChangedDiagnostics() {
        for (const std::string& uri : m_documents.uris()) {
            const Result<Snapshot> document = m_documents.snapshot(uri);
            if (!document) {
                // It stays open, for the time when the cause is mended. Null marks one that was complained of.
                if (const auto [published, isNew] = m_published.try_emplace(uri);
                    isNew || !published->second.is_null()) {
                    published->second = nullptr;
                    complain(document.failure().message);
                    publish(uri, Json::array());
                }
            } else if (Json diagnostics = diagnosticsOf(*document); diagnostics != m_published[uri]) {
                publish(uri, diagnostics);
                m_published[uri] = std::move(diagnostics);
            }
        }
    }

    std::ostream& m_output;
    Documents m_documents;
    std::map<std::string, Json> m_published;
    ClientAbilities m_client;
    int m_lastRequest = 0;
    Phase m_phase = Phase::Starting;
    bool m_exited = false;
};

}  // namespace

Result<> serve(std::istream& input, std::ostream& output, const GameRequest& options, const CheckOptions& checks) {
    Server server{output, options, checks};
    while (!server.hasExited()) {
        const Result<std::optional<std::string>> frame = readFrame(input);
        if (!frame)
            return frame.failure();
        if (!*frame)
            break;
        server.take(**frame);
    }
    if (!server.wasShutDown())
        return Failure{"The client left without asking for a shutdown."};
    return {};
}

}  // namespace lacquer::lsp
