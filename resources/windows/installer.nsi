; The installer for Windows. It installs for one user, and so needs no administrator. cmake/windows/pack.cmake defines
; VERSION, STAGED (the folder of the files), REMOVALS (the lines that delete them) and OUTPUT.

Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name Fliptile
OutFile "${OUTPUT}"
BrandingText "Fliptile ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Fliptile
VIAddVersionKey /LANG=0 FileDescription "Fliptile Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Fliptile developers"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Fliptile"
!define FILE_TYPE Fliptile.Puzzle
; The saves are elsewhere, in the folders named fliptile under AppData.
InstallDir "$LOCALAPPDATA\Programs\Fliptile"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON fliptile.ico
!define MUI_UNICON fliptile.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP finish.bmp
!define MUI_FINISHPAGE_RUN "$INSTDIR\fliptile.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(savesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language name stillOpen savesStay typeName
    !insertmacro MUI_LANGUAGE ${name}
    LangString stillOpen ${LANG_${name}} "${stillOpen}"
    LangString savesStay ${LANG_${name}} "${savesStay}"
    LangString typeName ${LANG_${name}} "${typeName}"
!macroend
!insertmacro Language English "Fliptile is running. Close it, and try again." \
    "Fliptile will be removed from this folder. Your games, progress and settings are kept." "Fliptile puzzle"
!insertmacro Language French "Fliptile est ouvert. Fermez-le, puis réessayez." \
    "Fliptile va être supprimé de ce dossier. Vos parties, votre progression et vos réglages sont conservés." \
    "Casse-tête Fliptile"
!insertmacro Language German "Fliptile läuft noch. Bitte schließen und erneut versuchen." \
    "Fliptile wird aus diesem Ordner entfernt. Spiele, Fortschritt und Einstellungen bleiben erhalten." \
    "Fliptile-Rätsel"
!insertmacro Language Japanese "Fliptile が起動しています。終了してから、もう一度お試しください。" \
    "このフォルダーから Fliptile を削除します。ゲーム、進行状況、設定は残ります。" "Fliptile パズル"
!insertmacro Language PortugueseBR "O Fliptile está aberto. Feche-o e tente de novo." \
    "O Fliptile será removido desta pasta. Seus jogos, seu progresso e suas configurações serão mantidos." \
    "Quebra-cabeça do Fliptile"
!insertmacro Language Russian "Fliptile запущен. Закройте его и повторите попытку." \
    "Fliptile будет удалён из этой папки. Ваши игры, прогресс и настройки сохранятся." "Головоломка Fliptile"
!insertmacro Language SimpChinese "Fliptile 正在运行。请先关闭，然后重试。" \
    "将从此文件夹中移除 Fliptile。你的游戏、进度和设置会保留。" "Fliptile 谜题"
!insertmacro Language Spanish "Fliptile está abierto. Ciérralo e inténtalo de nuevo." \
    "Fliptile se eliminará de esta carpeta. Tus partidas, tu progreso y tus ajustes se conservan." \
    "Rompecabezas de Fliptile"

; A running program's files cannot be written, and half of an upgrade would start no more. Both programs load this one.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(stillOpen)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro RefreshFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Section Install
    !insertmacro WaitUntilClosed
    ; An earlier version may have files that this one has not.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGED}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Fliptile.lnk" "$INSTDIR\fliptile.exe"

    WriteRegStr HKCU Software\Classes\.fliptile "" ${FILE_TYPE}
    WriteRegStr HKCU Software\Classes\${FILE_TYPE} "" "$(typeName)"
    WriteRegStr HKCU Software\Classes\${FILE_TYPE}\DefaultIcon "" "$INSTDIR\fliptile.exe,0"
    WriteRegStr HKCU Software\Classes\${FILE_TYPE}\shell\open\command "" '"$INSTDIR\fliptile.exe" "%1"'
    !insertmacro RefreshFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Fliptile
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\fliptile.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Fliptile developers"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Fliptile.lnk"

    ; Unless another program has taken the extension since.
    ReadRegStr $0 HKCU Software\Classes\.fliptile ""
    ${If} $0 == ${FILE_TYPE}
        DeleteRegKey HKCU Software\Classes\.fliptile
    ${EndIf}
    DeleteRegKey HKCU Software\Classes\${FILE_TYPE}
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro RefreshFileTypes
SectionEnd
