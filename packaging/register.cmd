@echo off
rem Offers the Tengen in this folder under "Open with" and for tengen: links, for this user, or with --remove takes it out.
rem It sets no default for records, since other programs use these extensions too.
setlocal DisableDelayedExpansion
set "classes=HKCU\Software\Classes"
set "extensions=sgf lib psq pos rif"
set "game=%~dp0tengen.exe"
set "status=0"

if "%~1"=="--remove" (
  for %%e in (%extensions%) do reg delete "%classes%\.%%e\OpenWithProgids" /v Tengen.Record /f >nul 2>&1
  reg delete "%classes%\Tengen.Record" /f >nul 2>&1
  reg delete "%classes%\tengen" /f >nul 2>&1
  echo Tengen is no longer registered.
  exit /b 0
)
if not "%~1"=="" (
  echo Usage: register.cmd [--remove]
  exit /b 2
)
if not exist "%game%" (
  echo tengen.exe is not beside this script. Unpack the whole archive first.
  pause
  exit /b 1
)

reg add "%classes%\Tengen.Record" /ve /d "Five-in-a-row record" /f >nul || set "status=1"
rem The carets hide the outer quotes from cmd, which then sees the path as quoted, even with an ampersand.
reg add "%classes%\Tengen.Record\shell\open\command" /ve /d ^"\"%game%\" \"%%1\"^" /f >nul || set "status=1"
reg add "%classes%\tengen" /ve /d "URL:Tengen link" /f >nul || set "status=1"
reg add "%classes%\tengen" /v "URL Protocol" /t REG_SZ /f >nul || set "status=1"
rem A link may close the quotes itself. After the two dashes, nothing that it adds is a flag.
reg add "%classes%\tengen\shell\open\command" /ve /d ^"\"%game%\" -- \"%%1\"^" /f >nul || set "status=1"
for %%e in (%extensions%) do (
  reg add "%classes%\.%%e\OpenWithProgids" /v Tengen.Record /t REG_SZ /f >nul || set "status=1"
)
if %status%==0 (echo Tengen is registered. Run this again if you move its folder.) else echo Tengen could not be registered.
pause
exit /b %status%
