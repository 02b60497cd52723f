package console

import (
	"context"
	"os"

	"golang.org/x/sys/windows"
)

var (
	kernel32              = windows.NewLazySystemDLL("kernel32.dll")
	attachConsole         = kernel32.NewProc("AttachConsole")
	setConsoleCtrlHandler = kernel32.NewProc("SetConsoleCtrlHandler")
)

// first keeps the streams that were replaced from being collected. That would
// close their handles, whose numbers may by then mean something else.
var first = [...]*os.File{os.Stdout, os.Stderr}

// Run returns the exit status of the program, which prints to the terminal
// that started it. If there is none, a failure is shown in a message box.
func Run(program func() int) int {
	const parentProcess = ^uint32(0)
	if attached, _, _ := attachConsole.Call(uintptr(parentProcess)); attached != 0 {
		os.Stdout = connect(first[0], windows.STD_OUTPUT_HANDLE)
		os.Stderr = connect(first[1], windows.STD_ERROR_HANDLE)
	}
	if leadsSomewhere(os.Stderr) {
		return program()
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		return program()
	}
	complaints := make(chan string)
	go func() { complaints <- excerpt(reader) }()
	os.Stderr = writer
	status := program()
	if status != 0 && writer.Close() == nil {
		const style = windows.MB_ICONERROR | windows.MB_SETFOREGROUND
		_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(<-complaints), windows.StringToUTF16Ptr("Cold Front"), style)
	}
	return status
}

func leadsSomewhere(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// connect leaves a redirected stream as it is. Any other is opened afresh,
// since os only then notices the console, and writes Unicode to it.
func connect(stream *os.File, standard uint32) *os.File {
	var mode uint32
	if leadsSomewhere(stream) && windows.GetConsoleMode(windows.Handle(stream.Fd()), &mode) != nil {
		return stream
	}
	handle, err := windows.CreateFile(windows.StringToUTF16Ptr("CONOUT$"), windows.GENERIC_READ|windows.GENERIC_WRITE,
		windows.FILE_SHARE_READ|windows.FILE_SHARE_WRITE, nil, windows.OPEN_EXISTING, 0, 0)
	if err != nil {
		return stream
	}
	_ = windows.SetStdHandle(standard, handle) // for the runtime's report of a crash
	return os.NewFile(uintptr(handle), "CONOUT$")
}

// Interrupted returns a context that ends at Ctrl+C or when the terminal
// closes. os/signal cannot serve: attaching to a console drops Go's handler.
func Interrupted() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.Background())
	handler := windows.NewCallback(func(event uint32) (handled uintptr) {
		if ctx.Err() != nil {
			return 0
		}
		cancel()
		if event != windows.CTRL_C_EVENT && event != windows.CTRL_BREAK_EVENT {
			select {} // Windows ends the process once this returns, and otherwise grants a few seconds
		}
		return 1
	})
	_, _, _ = setConsoleCtrlHandler.Call(handler, 1)
	return ctx, cancel
}
