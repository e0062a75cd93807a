#include "app/logging/Console.h"

#include <QString>

#include <iostream>

#ifdef Q_OS_WIN
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace lacquer {

void prepareConsole() {
#ifdef Q_OS_WIN
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    // The console outlives us, and keeps the setting.
    static const UINT codePageBefore = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(codePageBefore);
    });
#endif
}

bool errorsGoToTerminal() {
#ifdef Q_OS_WIN
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
#else
    return isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
#endif
}

void showStartFailure(const QString& reason) {
    std::cerr << "lacquer: " << reason.toStdString() << '\n';
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxW(nullptr, reason.toStdWString().c_str(), L"Lacquer", MB_ICONERROR);
#endif
}

}  // namespace lacquer
