package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/paulmach/orb"
)

var errDamaged = errors.New("the shapefile is cut short or holds something other than polygons")

// province is one record of the source. Land lies to the right of each ring.
type province struct {
	code, nation string
	rings        []orb.Ring
}

func readProvinces(path string) ([]province, error) {
	shp, errShapes := os.ReadFile(path)
	dbf, errTable := os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + ".dbf")
	if err := errors.Join(errShapes, errTable); err != nil {
		return nil, err
	}
	codes, errCodes := column(dbf, "iso_3166_2")
	nations, errNations := column(dbf, "adm0_a3")
	if err := errors.Join(errCodes, errNations); err != nil {
		return nil, err
	}
	const fileHeader, recordHeader = 100, 8
	provinces, at := make([]province, len(codes)), fileHeader
	for i := range provinces {
		if at += recordHeader; at > len(shp) {
			return nil, errDamaged
		}
		size := 2 * int(binary.BigEndian.Uint32(shp[at-4:]))
		rings, err := polygonRecord(shp[at:min(len(shp), at+size)])
		if err != nil {
			return nil, err
		}
		provinces[i], at = province{codes[i], nations[i], rings}, at+size
	}
	return provinces, nil
}

func polygonRecord(record []byte) ([]orb.Ring, error) {
	const polygonType, header = 5, 44
	number := func(at int) int { return int(binary.LittleEndian.Uint32(record[at:])) }
	decimal := func(at int) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(record[at:])) }
	if len(record) < header || number(0) != polygonType || len(record) < header+4*number(36)+16*number(40) {
		return nil, errDamaged
	}
	rings, end := make([]orb.Ring, number(36)), number(40)
	for i := len(rings) - 1; i >= 0; i-- {
		start := number(header + 4*i)
		if start >= end {
			return nil, errDamaged
		}
		for point := start; point < end; point++ {
			at := header + 4*len(rings) + 16*point
			rings[i] = append(rings[i], orb.Point{decimal(at), decimal(at + 8)})
		}
		end = start
	}
	return rings, nil
}

// column reads one field of every record in a dBase table.
func column(dbf []byte, name string) ([]string, error) {
	const descriptor = 32
	if len(dbf) < descriptor {
		return nil, errDamaged
	}
	count := int(binary.LittleEndian.Uint32(dbf[4:]))
	header, size := int(binary.LittleEndian.Uint16(dbf[8:])), int(binary.LittleEndian.Uint16(dbf[10:]))
	if len(dbf) < header+count*size {
		return nil, errDamaged
	}
	text := func(field []byte) string { return strings.Trim(string(field), "\x00 ") }
	offset := 1 // past the deletion mark
	for at := descriptor; at+descriptor < header; at += descriptor {
		width := int(dbf[at+16])
		if strings.EqualFold(text(dbf[at:at+11]), name) && offset+width <= size {
			values := make([]string, count)
			for i := range values {
				values[i] = text(dbf[header+i*size+offset:][:width])
			}
			return values, nil
		}
		offset += width
	}
	return nil, fmt.Errorf("the table has no column %s", name)
}
