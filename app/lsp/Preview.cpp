#include "app/lsp/Features.h"
#include "core/host/WebFolders.h"
#include "core/jobs/explain/Explain.h"
#include "core/jobs/web/Excerpt.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace lacquer::lsp {
namespace {

constexpr std::uint64_t mostPreviewBytes = 128 * limits::mebibyte;

std::string base64Of(std::string_view bytes) {
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64().toStdString();
}

Json viewerFileOf(const ViewerFile& file) {
    return {{"path", base64Of(file.path)}, {"bytes", base64Of(file.bytes)}};
}

}  // namespace

Result<Json> viewerFiles() {
    const Result<WebViewer> viewer = loadWebViewer();
    if (!viewer)
        return viewer.failure();
    return Json{{"script", viewer->viewerScript}, {"wasm", base64Of(viewer->wasm)}};
}

Result<Json> preview(const Request& request) {
    const Game& game = *request.document.game;
    const DefinitionRef definition{request.document.source, request.document.source->definitionNear(request.caret())};
    if (definition.index < 0)
        return Json{};
    const Excerpt excerpt = excerptOfDefinitions(game, {definition});
    std::string state{dialectId(game.dialect())};
    Json texts = Json::array();
    for (const DefinitionRef& one : excerpt.definitions) {
        const ViewerFile text = viewerTextOf(one, texts.size());
        texts.push_back(viewerFileOf(text));
        state += '\n' + text.path;
    }
    std::uint64_t bytes = 0;
    for (const GameFile* file : excerpt.files) {
        state += '\n' + file->location() + '\n' + game.files()->stampOf(*file);
        bytes += game.files()->sizeOf(*file);
    }
    if (bytes > mostPreviewBytes)
        return Failure{
            {"The files of %1 are larger than a preview's limit of %2 bytes.", definition.name(), mostPreviewBytes}};
    const std::string stamp = std::to_string(std::hash<std::string>{}(state));
    const Verdict verdict = game.compile(definition).verdict;
    Json subject{{"title", toUtf8(definition.name())},
                 {"verdict", verdict == Verdict::Accepted ? "" : explainVerdict(verdict).english()},
                 {"material", base64Of(definition.name())},
                 {"dialect", dialectId(game.dialect())},
                 {"texts", std::move(texts)},
                 {"stamp", stamp}};
    if (request.parameters.value("stamp", "") == stamp)
        return subject;
    const Result<ViewerSubject> whole = viewerSubjectOf(game, definition);
    if (!whole)
        return whole.failure();
    subject["files"] = Json::array();
    for (const ViewerFile& file : whole->files)
        subject["files"].push_back(viewerFileOf(file));
    return subject;
}

}  // namespace lacquer::lsp
