; Installs Lacquer for one user, with no need for an administrator. `package` defines the names in capitals.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lacquer"
!define CLASSES "Software\Classes"

Name Lacquer
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Lacquer"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Lacquer ${VERSION}"

!define MUI_ICON lacquer.ico
!define MUI_UNICON lacquer.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\lacquer.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Russian

LangString CLOSE_FIRST ${LANG_ENGLISH} "Lacquer is running. Close it first."
LangString CLOSE_FIRST ${LANG_GERMAN} "Lacquer läuft noch. Schließen Sie es zuerst."
LangString CLOSE_FIRST ${LANG_RUSSIAN} "Lacquer запущен. Сначала закройте его."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "Lacquer Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""
VIAddVersionKey /LANG=0 ProductName Lacquer
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; Both programs load this file, and Windows lets nobody write to it meanwhile.
!macro RequireClosed
    ${Do}
        ${IfNot} ${FileExists} "$INSTDIR\Qt6Core.dll"
            ${Break}
        ${EndIf}
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(CLOSE_FIRST) /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; Lacquer is offered under Open With. Windows makes it the default only where no other program is.
!macro AddFileType extension title
    WriteRegStr HKCU "${CLASSES}\Lacquer.${extension}" "" "${title}"
    WriteRegStr HKCU "${CLASSES}\Lacquer.${extension}\DefaultIcon" "" "$INSTDIR\lacquer.exe,0"
    WriteRegStr HKCU "${CLASSES}\Lacquer.${extension}\shell\open\command" "" '"$INSTDIR\lacquer.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.${extension}\OpenWithProgids" "Lacquer.${extension}" ""
!macroend

!macro RemoveFileType extension
    DeleteRegKey HKCU "${CLASSES}\Lacquer.${extension}"
    DeleteRegValue HKCU "${CLASSES}\.${extension}\OpenWithProgids" "Lacquer.${extension}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${extension}"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RequireClosed
    ; An older version may have files that this one lacks.
    ${If} ${FileExists} "$INSTDIR\uninstall-lacquer.exe"
        ExecWait '"$INSTDIR\uninstall-lacquer.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall-lacquer.exe"
    CreateShortcut "$SMPROGRAMS\Lacquer.lnk" "$INSTDIR\lacquer.exe"

    !insertmacro AddFileType shader "Quake 3 material script"
    !insertmacro AddFileType pk3 "Quake 3 game archive"
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Lacquer
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\lacquer.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-lacquer.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-lacquer.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RequireClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-lacquer.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Lacquer.lnk"

    !insertmacro RemoveFileType shader
    !insertmacro RemoveFileType pk3
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
