@echo off
rem Starts qipan serve in WSL. Keep it beside the image. It has not been tried on a real Windows.
chcp 65001 >nul
cd /d "%~dp0"

wsl -d qipan -e true >nul 2>nul
if errorlevel 1 goto import
if errorlevel 0 goto serve

:import
for %%f in (qipan-*-wsl.tar.gz) do set "IMAGE=%%f"
wsl --import qipan "%LOCALAPPDATA%\qipan" "%IMAGE%" --version 2 && goto serve
echo 没能导入镜像。请看看它是不是和这个文件放在一起，WSL 2 是不是已经装好（wsl --install --no-distribution）。
echo The image could not be imported. It must be beside this file, and WSL 2 must be installed (wsl --install --no-distribution).
pause
exit /b 1

:serve
for /f %%a in ('wsl -d qipan -e hostname -I') do set "INSIDE=%%a"
for /f "delims=" %%a in ('wsl -d qipan -e wslpath "%USERPROFILE%\qipan-backups"') do set "BACKUPS=%%a"
for /f %%a in ('powershell -NoProfile -Command "(Get-NetAdapter -Physical | Where-Object Status -eq Up | Get-NetIPAddress -AddressFamily IPv4 | Select-Object -First 1).IPAddress"') do set "ADDRESS=--address %%a"
if not defined ADDRESS if "%~1"=="" echo 没有找到本机在机房里的地址，请用 qipan.cmd --address 地址 指定。 This machine's address was not found; give it as qipan.cmd --address ADDRESS.

rem WSL's own address changes at each start. Letting the lab through to it needs an administrator's rights.
set "FORWARD=netsh interface portproxy add v4tov4 listenport=8042 connectport=8042 connectaddress=%INSIDE%"
set "ALLOW=netsh advfirewall firewall delete rule name=qipan & netsh advfirewall firewall add rule name=qipan dir=in action=allow protocol=TCP localport=8042"
powershell -NoProfile -Command "exit (Start-Process cmd -Verb RunAs -Wait -PassThru -WindowStyle Hidden -ArgumentList ('/c ' + $env:ALLOW + ' & ' + $env:FORWARD)).ExitCode"
if errorlevel 1 echo 没能开放 8042 端口（这需要管理员权限），学生多半连不上。 Port 8042 could not be opened, which needs an administrator's rights. Pupils will probably not get through.

wsl -d qipan -e qipan-class "%BACKUPS%" --lang zh %ADDRESS% %*
pause
