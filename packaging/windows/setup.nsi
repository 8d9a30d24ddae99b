; The installer for one user. tools/package/windows.py passes the names in capitals.

Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define GAME "$INSTDIR\${NAME}.exe"
!define COMMAND "$INSTDIR\beltminer.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\beltminer"
!define SUFFIX "Software\Classes\.beltminer"
!define TYPE_NAME "BeltMiner.Game"
!define TYPE "Software\Classes\${TYPE_NAME}"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(before_installing)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "$(installed)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "$(play_now)"
!define MUI_FINISHPAGE_RUN_FUNCTION Play
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(before_removing)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${LANGUAGES}" ; it defines each $(text), and Windows' own language chooses among them

; Windows lets nobody write to a program that is running.
!macro AwaitClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(in_use)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Abort "$(unchanged)"
    ${EndIf}
  ${Loop}
!macroend

; By name, because the player may keep other files in the folder.
!macro RemoveGame
  !insertmacro AwaitClosed "${GAME}"
  !insertmacro AwaitClosed "${COMMAND}"
  RMDir /r "$INSTDIR\${LIBRARIES}"
  Delete "${GAME}"
  Delete "${COMMAND}"
  Delete "$INSTDIR\${LICENCE}"
  Delete "$INSTDIR\${NOTICES}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(old_windows)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function Play
  Exec '"${GAME}"'
FunctionEnd

Section
  !insertmacro RemoveGame
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "${SHORTCUT}" "${GAME}"

  WriteRegStr HKCU "${SUFFIX}" "" "${TYPE_NAME}"
  WriteRegStr HKCU "${TYPE}" "" "$(file_type)"
  WriteRegStr HKCU "${TYPE}\DefaultIcon" "" '"${GAME}",0'
  WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"${GAME}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveGame
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"

  ; A later install into another folder has taken these over.
  ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "${SHORTCUT}"
    ReadRegStr $0 HKCU "${SUFFIX}" ""
    ${If} $0 == "${TYPE_NAME}"
      DeleteRegKey HKCU "${SUFFIX}"
    ${EndIf}
    DeleteRegKey HKCU "${TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    ${RefreshShellIcons}
  ${EndIf}
SectionEnd
