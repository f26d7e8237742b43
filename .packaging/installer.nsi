; Installs for one user, with no administrator. windows.py gives the ${FACTS}.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include LogicLib.nsh

!define PROGRAM "${NAME}.exe"
!define CLASSES "Software\Classes"
!define APPLICATION "${CLASSES}\Applications\${PROGRAM}"
!define CONSOLE_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\novatable.exe"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\NovaTable"
!define OPEN '"$INSTDIR\${PROGRAM}" "%1"'

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 LegalCopyright "See ${NOTICES}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
; The finish page's second box is meant for a read-me, and serves for anything.
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks Windows's language, or else the first.
!macro Language LANGUAGE ON_DESKTOP RUNNING KEPT
  !insertmacro MUI_LANGUAGE ${LANGUAGE}
  LangString OnDesktop ${LANG_${LANGUAGE}} "${ON_DESKTOP}"
  LangString Running ${LANG_${LANGUAGE}} "${RUNNING}"
  LangString Kept ${LANG_${LANGUAGE}} "${KEPT}"
!macroend
!insertmacro Language English "Add a shortcut to the desktop" \
  "${NAME} is running. Close it, and try again." \
  "${NAME} will be removed. Your games, decks and settings are kept."
!insertmacro Language German "Verknüpfung auf dem Desktop anlegen" \
  "${NAME} läuft noch. Bitte schließen und erneut versuchen." \
  "${NAME} wird entfernt. Spiele, Decks und Einstellungen bleiben erhalten."
!insertmacro Language Spanish "Añadir un acceso directo al escritorio" \
  "${NAME} está abierto. Ciérralo y vuelve a intentarlo." \
  "Se quitará ${NAME}. Tus partidas, mazos y ajustes se conservan."
!insertmacro Language Russian "Добавить ярлык на рабочий стол" \
  "Игра ${NAME} запущена. Закройте её и повторите попытку." \
  "Игра ${NAME} будет удалена. Ваши партии, колоды и настройки сохранятся."
!insertmacro Language SimpChinese "在桌面上添加快捷方式" \
  "${NAME} 正在运行。请关闭后重试。" \
  "将卸载 ${NAME}。你的对局、牌组和设置会保留。"

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort "$(Running)"
  ${Loop}
!macroend

; Only what is ours: the player may have chosen a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "novatable.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\data\table\words.yaml"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\${PROGRAM}"
  Delete "$INSTDIR\novatable.exe"
  Delete "$INSTDIR\${NOTICES}"
!macroend

!macro Own ENDING DESCRIPTION
  WriteRegStr HKCU "${CLASSES}\.${ENDING}" "" "NovaTable.${ENDING}"
  WriteRegStr HKCU "${CLASSES}\NovaTable.${ENDING}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\NovaTable.${ENDING}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\NovaTable.${ENDING}\shell\open\command" "" '${OPEN}'
  !insertmacro Offer ${ENDING}
!macroend

!macro Disown ENDING DESCRIPTION
  DeleteRegKey HKCU "${CLASSES}\.${ENDING}"
  DeleteRegKey HKCU "${CLASSES}\NovaTable.${ENDING}"
!macroend

; Nothing is written under the ending's own key, where it could become the default.
!macro Offer ENDING
  WriteRegStr HKCU "${APPLICATION}\SupportedTypes" ".${ENDING}" ""
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function AddToDesktop
  CreateShortcut "$DESKTOP\${NAME}.lnk" "$INSTDIR\${PROGRAM}"
FunctionEnd

Section
  !insertmacro RemoveProgram ; or an older copy's libraries would stay among the new
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${PROGRAM}" "" "" 0 SW_SHOWNORMAL "" "${SUMMARY}"

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1

  WriteRegStr HKCU "${CONSOLE_PATH}" "" "$INSTDIR\novatable.exe"
  WriteRegStr HKCU "${APPLICATION}" FriendlyAppName "${NAME}"
  WriteRegStr HKCU "${APPLICATION}\shell\open\command" "" '${OPEN}'
  !insertmacro EachOwnType Own
  !insertmacro EachBorrowedType Offer
  !insertmacro TellExplorer
SectionEnd

; The player's files are in another folder, which nothing here names.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  DeleteRegKey HKCU "${UNINSTALL}"
  DeleteRegKey HKCU "${CONSOLE_PATH}"
  DeleteRegKey HKCU "${APPLICATION}"
  !insertmacro EachOwnType Disown
  !insertmacro TellExplorer
SectionEnd
