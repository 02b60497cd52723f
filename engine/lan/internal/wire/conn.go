package wire

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"coldfront/engine/internal/nesting"
	"coldfront/engine/words"
)

// The limits that both sides know.
const (
	LongestRequest = 16 << 10 // bytes
	LongestMessage = 8 << 20
	LongestChat    = 200 // characters
	LongestTitle   = 48
	// BeatEvery is how often each side shows that it is there.
	BeatEvery = 2 * time.Second
)

const (
	// A peer is dropped once this much waits for it, or if a write takes this long.
	mostBacklog = 4 << 20
	stalled     = 20 * time.Second
	// farewell is how long a peer has to take the last line.
	farewell = time.Second
)

// Line encodes a message. It panics for a value that has no JSON, which is a fault of the program.
func Line[T Request | Message | Hosting](message T) []byte {
	line, err := json.Marshal(message)
	if err != nil {
		panic(err)
	}
	return append(line, '\n')
}

// Conn reads and writes lines. One goroutine reads, and any may send without waiting for the peer.
type Conn struct {
	socket  net.Conn
	lines   *bufio.Scanner
	longest int
	wake    chan struct{}
	written chan struct{} // closed when the writer has stopped

	mu       sync.Mutex
	queue    []parcel
	backlog  int
	ending   bool
	overflow bool
}

// parcel is a line, or a way to write many.
type parcel struct {
	line   []byte
	stream func(write func(line []byte) error) error
}

// NewConn takes a socket over, for lines of at most so many bytes. The reader must Close it.
func NewConn(socket net.Conn, longest int) *Conn {
	c := &Conn{socket: socket, lines: bufio.NewScanner(socket), longest: longest, wake: make(chan struct{}, 1), written: make(chan struct{})}
	c.lines.Buffer(nil, longest)
	c.lines.Split(wholeLines)
	go c.pump()
	return c
}

// wholeLines drops what is left of a line when the connection breaks.
func wholeLines(data []byte, _ bool) (int, []byte, error) { return bufio.ScanLines(data, false) }

// Read waits for the next line. A fault of the peer's is a *Reason.
func Read[T Request | Message](c *Conn, patience time.Duration) (message T, err error) {
	for open := c.allow(c.socket.SetReadDeadline, patience); open && c.lines.Scan(); {
		if line := bytes.TrimSpace(bytes.TrimPrefix(c.lines.Bytes(), []byte("\ufeff"))); len(line) > 0 {
			return Parse[T](line)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch err := c.lines.Err(); {
	case c.overflow:
		return message, errors.New("it does not read what it is sent")
	case c.ending:
		return message, net.ErrClosed
	case errors.Is(err, bufio.ErrTooLong):
		return message, Because(Garbage, words.T("A line is longer than the limit of {0} bytes.", words.Int(c.longest)))
	case errors.Is(err, os.ErrDeadlineExceeded):
		return message, Because(Timeout, words.T("Nothing was heard for {0} seconds.", words.Int(int(patience.Seconds()))))
	case err != nil:
		return message, err
	}
	return message, io.EOF
}

// Parse decodes one line.
func Parse[T Request | Message](line []byte) (message T, err error) {
	if nesting.TooDeep(line) {
		return message, Because(Garbage, words.T("A line nests more than {0} levels deep.", words.Int(nesting.Limit)))
	}
	if err := json.Unmarshal(line, &message); err != nil {
		return message, Because(Garbage, words.T("A line is not a message of Cold Front: {0}", words.Raw(Plain(err.Error(), LongestChat))))
	}
	return message, nil
}

// allow sets a deadline, unless the connection is ending and so has its last one.
func (c *Conn) allow(set func(time.Time) error, patience time.Duration) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.ending {
		_ = set(time.Now().Add(patience)) // a broken socket shows in the next read or write
	}
	return !c.ending
}

// Send queues a line, which may be shared with other connections.
func (c *Conn) Send(line []byte) { c.post(parcel{line: line}) }

// Stream queues a function that makes lines as the peer takes them.
func (c *Conn) Stream(stream func(write func(line []byte) error) error) {
	c.post(parcel{stream: stream})
}

func (c *Conn) post(p parcel) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.ending:
	case c.backlog > mostBacklog:
		c.queue, c.overflow = nil, true
		c.end(0)
	default:
		c.queue, c.backlog = append(c.queue, p), c.backlog+len(p.line)
		Signal(c.wake)
	}
}

// Signal puts a value into a channel, unless one is waiting there.
func Signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Finish sends what is queued, for a moment at most, and makes Read fail.
func (c *Conn) Finish() { c.FinishWithin(farewell) }

// FinishWithin is Finish for those who have less time.
func (c *Conn) FinishWithin(patience time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.end(patience)
}

func (c *Conn) end(patience time.Duration) {
	if !c.ending {
		c.ending = true
		_ = c.socket.SetDeadline(time.Now().Add(patience))
		Signal(c.wake)
	}
}

// Close finishes, and frees the socket.
func (c *Conn) Close() {
	c.Finish()
	// Closing with unread input resets the connection, and the peer could lose the last line.
	_, _ = io.Copy(io.Discard, c.socket)
	<-c.written
	_ = c.socket.Close()
}

func (c *Conn) pump() {
	defer close(c.written)
	out := bufio.NewWriter(c.socket)
	for last := false; !last; {
		<-c.wake
		c.mu.Lock()
		queue := c.queue
		c.queue, c.backlog, last = nil, 0, c.ending
		c.mu.Unlock()
		if c.deliver(out, queue) != nil {
			c.Finish()
			break
		}
	}
	if tcp, ok := c.socket.(interface{ CloseWrite() error }); !ok || tcp.CloseWrite() != nil {
		_ = c.socket.Close()
	}
}

func (c *Conn) deliver(out *bufio.Writer, queue []parcel) error {
	write := func(line []byte) error {
		c.allow(c.socket.SetWriteDeadline, stalled)
		_, err := out.Write(line)
		return err
	}
	for _, p := range queue {
		err := write(p.line)
		if err == nil && p.stream != nil {
			err = p.stream(write)
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}
