; Installs Tutor for this user alone. make.py gives it the values that it does not define.
Unicode true
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode ; Debian's NSIS has it, and a wine without its 32-bit half can run it
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define APP_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tutor"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Tutor.File"
!define UNINSTALLER "Uninstall Tutor.exe"

Name "Tutor"
Caption "Tutor ${VERSION}"
BrandingText " "
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Tutor"
InstallDirRegKey HKCU "${APP_ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Tutor.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(StudiesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

!macro Words name english japanese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_JAPANESE} "${japanese}"
!macroend
!insertmacro Words Welcome \
    "This installs Tutor for you alone, in a few minutes. It needs no administrator.$\n$\nAn earlier version is replaced. Your studies stay as they are." \
    "Tutor をこのユーザー用にインストールします。数分かかります。管理者の権限は必要ありません。$\n$\n以前のバージョンは置き換えられます。学習記録はそのまま残ります。"
!insertmacro Words Installed \
    "Tutor is in the Start menu." \
    "Tutor はスタートメニューにあります。"
!insertmacro Words StudiesStay \
    "Tutor will be removed. Your studies and their backups stay where they are." \
    "Tutor を削除します。学習記録とそのバックアップはそのまま残ります。"
!insertmacro Words Preparing \
    "Getting Tutor ready for this computer. This takes a minute or two." \
    "このコンピューター用に Tutor を準備しています。1～2分かかります。"
!insertmacro Words StillOpen \
    "Tutor is open. Close it, then choose Retry." \
    "Tutor が開いています。閉じてから「再試行」を選んでください。"
!insertmacro Words TooOld \
    "Tutor needs Windows 11, or 64-bit Windows 10 (version 1809 or later) on an Intel or AMD processor." \
    "Tutor には Windows 11、または Intel か AMD のプロセッサーで動く 64 ビット版 Windows 10（バージョン 1809 以降）が必要です。"
!insertmacro Words FileKind "Tutor file" "Tutor ファイル"

; A program that is running cannot be opened for writing.
!macro RequireClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro RequireTutorClosed folder
    !insertmacro RequireClosed "${folder}\Tutor.exe"
    !insertmacro RequireClosed "${folder}\tutor-app.exe"
!macroend

!macro RunTutor arguments
    nsExec::Exec '"$INSTDIR\tutor-app.exe" ${arguments}'
    Pop $0
!macroend

!macro TellWindows
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; of file types
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Function .onInit
    ${If} ${IsNativeAMD64}
    ${AndIf} ${AtLeastBuild} 17763 ; Qt's oldest
        Return
    ${ElseIf} ${IsNativeARM64}
    ${AndIf} ${AtLeastBuild} 22000 ; the first that runs x64 programs
        Return
    ${EndIf}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
FunctionEnd

Section
    ; Only the earlier version's own uninstaller knows which files were its own.
    ReadRegStr $1 HKCU "${APP_ENTRY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\${UNINSTALLER}"
        !insertmacro RequireTutorClosed $1
        ExecWait '"$1\${UNINSTALLER}" /S _?=$1'
        Delete "$1\${UNINSTALLER}"
        RMDir $1
    ${EndIf}
    !insertmacro RequireTutorClosed $INSTDIR

    ; The way to remove it comes first, so that an installation that stops half-way can be removed.
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    WriteRegStr HKCU "${APP_ENTRY}" DisplayName "Tutor"
    WriteRegStr HKCU "${APP_ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_ENTRY}" DisplayIcon "$INSTDIR\Tutor.exe"
    WriteRegStr HKCU "${APP_ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APP_ENTRY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${APP_ENTRY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${APP_ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${APP_ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${APP_ENTRY}" NoRepair 1

    File /r "${BUNDLE}\*"

    WriteRegStr HKCU "${CLASSES}\.tutor" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(FileKind)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\Tutor.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\Tutor.exe" "%1"'
    !insertmacro RunTutor "--join-path"
    SetOutPath $DOCUMENTS ; where the shortcut starts, so that nothing is saved among the program
    CreateShortcut "$SMPROGRAMS\Tutor.lnk" "$INSTDIR\Tutor.exe"
    !insertmacro TellWindows

    ; Otherwise the first refit would wait for this. Should it fail, Tutor does it when it must.
    DetailPrint "$(Preparing)"
    !insertmacro RunTutor "-P -m tutor_app.estimator.warm"
SectionEnd

Section Uninstall
    !insertmacro RequireTutorClosed $INSTDIR
    !insertmacro RunTutor "--leave-path"
    Delete "$SMPROGRAMS\Tutor.lnk"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    ReadRegStr $0 HKCU "${CLASSES}\.tutor" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.tutor" ""
        DeleteRegKey /ifempty HKCU "${CLASSES}\.tutor"
    ${EndIf}

    !include "${REMOVALS}"
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir $INSTDIR
    ; The compiled kernels. Studies lie two folders up, so those go only if they are empty.
    RMDir /r "$LOCALAPPDATA\Tutor\Cache\tutor-kernels"
    RMDir "$LOCALAPPDATA\Tutor\Cache"
    RMDir "$LOCALAPPDATA\Tutor"

    DeleteRegKey HKCU "${APP_ENTRY}"
    !insertmacro TellWindows
SectionEnd
