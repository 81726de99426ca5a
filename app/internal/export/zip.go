package export

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"time"
)

// zipWriter writes a small zip of deflated files with ASCII names. archive/zip would add 20 kB to a first visit.
type zipWriter struct {
	files, directory []byte
	count            int
	// modified is in MS-DOS's form: the time, and above it the date.
	modified   int
	compressor *flate.Writer
}

func newZip(now time.Time) *zipWriter {
	// The quickest level, since the largest inputs are 8 MB each. Being valid, it gives no error.
	compressor, _ := flate.NewWriter(nil, flate.BestSpeed)
	year, month, day := now.Date()
	hour, minute, second := now.Clock()
	return &zipWriter{compressor: compressor, modified: (year-1980)<<25 | int(month)<<21 | day<<16 | hour<<11 | minute<<5 | second/2}
}

// add calls pause often, and gives up if that returns an error.
func (z *zipWriter) add(name string, data []byte, pause func() error) error {
	const slice, version, deflated = 32 << 10, 20, 8
	var packed bytes.Buffer
	z.compressor.Reset(&packed)
	var sum uint32
	for at := 0; at < len(data); at += slice {
		if err := pause(); err != nil {
			return err
		}
		part := data[at:min(at+slice, len(data))]
		sum = crc32.Update(sum, crc32.IEEETable, part)
		_, _ = z.compressor.Write(part) // A buffer takes everything.
	}
	_ = z.compressor.Close()

	// Both headers have: version needed, flags, method; time, checksum, both sizes; lengths of the name and the extra field.
	common := shorts(longs(shorts(nil, version, 0, deflated), z.modified, int(sum), packed.Len(), len(data)), len(name), 0)
	// The directory's goes on: comment length, disk, attributes; more attributes, and where the file's own header is.
	z.directory = append(shorts(append(z.directory, "PK\x01\x02"...), version), common...)
	z.directory = append(longs(shorts(z.directory, 0, 0, 0), 0, len(z.files)), name...)
	z.files = append(append(z.files, "PK\x03\x04"+string(common)+name...), packed.Bytes()...)
	z.count++
	return nil
}

func (z *zipWriter) finish() []byte {
	// Two disk numbers, the count on this disk and in all; the directory's size and place; the comment's length.
	end := shorts(longs(shorts([]byte("PK\x05\x06"), 0, 0, z.count, z.count), len(z.directory), len(z.files)), 0)
	return append(append(z.files, z.directory...), end...)
}

func shorts(dst []byte, values ...int) []byte {
	for _, v := range values {
		dst = binary.LittleEndian.AppendUint16(dst, uint16(v))
	}
	return dst
}

func longs(dst []byte, values ...int) []byte {
	for _, v := range values {
		dst = binary.LittleEndian.AppendUint32(dst, uint32(v))
	}
	return dst
}
