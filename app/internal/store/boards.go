package store

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"gridlab/core/link"
	"gridlab/core/text"
)

var boardKind = Kind{"board", 1}

// Boards lists the named boards, the newest first.
func (s *Store) Boards() []Entry { return s.entries(boardKind, "") }

// Keep adds a named board, unless it is there already under that name.
func (s *Store) Keep(name, fragment string) error {
	_, err := s.add(s.Boards(), Entry{Name: name, Link: fragment, Saved: s.now()})
	return err
}

func (s *Store) add(have []Entry, e Entry) (added bool, err error) {
	e.kind, e.id, e.Name = boardKind, newID(), tidyName(e.Name)
	if slices.ContainsFunc(have, func(old Entry) bool { return old.Name == e.Name && old.Link == e.Link }) {
		return false, nil
	}
	err = s.put(e)
	return err == nil, err
}

// Rename gives a named board another name.
func (s *Store) Rename(e Entry, name string) error {
	e.Name = tidyName(name)
	return s.put(e)
}

func tidyName(name string) string {
	runes := []rune(strings.Join(strings.Fields(name), " "))
	return string(runes[:min(len(runes), link.MaxTitle)])
}

const (
	fileFormat  = "gridlab-boards"
	fileVersion = 1
)

type boardsFile struct {
	Format  string      `json:"format"`
	Version int         `json:"version"`
	Boards  []fileBoard `json:"boards"`
	// Solved has the data of each record of that kind, by its id.
	Solved map[string]string `json:"solved,omitempty"`
	// Unreadable is there for rescue by hand. Import leaves it alone.
	Unreadable map[string]string `json:"unreadable,omitempty"`
}

type fileBoard struct {
	Name string `json:"name"`
	// Saved is in milliseconds since 1970.
	Saved int64  `json:"saved"`
	Link  string `json:"link"`
}

// Export writes all named boards, the solved puzzles, and whatever could not be read, as one file.
func (s *Store) Export() []byte {
	file := boardsFile{Format: fileFormat, Version: fileVersion, Boards: []fileBoard{}, Solved: s.allSolved(), Unreadable: map[string]string{}}
	for _, e := range s.Boards() {
		file.Boards = append(file.Boards, fileBoard{e.Name, e.Saved.UnixMilli(), e.Link})
	}
	for _, key := range s.Unreadable() {
		file.Unreadable[key], _ = s.shared.Get(key)
	}
	data, _ := json.MarshalIndent(file, "", " ") // Strings and integers always encode.
	return append(data, '\n')
}

// IsExport reports whether a file is meant as one that Export wrote, whole or not.
func IsExport(data []byte) bool {
	return bytes.Contains(data[:min(len(data), 200)], []byte(`"`+fileFormat+`"`))
}

// Imported counts what became of a file's boards, and the solved puzzles that it added.
type Imported struct{ Added, Present, Unreadable, Solved int }

// Import adds a file's boards to those that are there. After an error, the ones counted as added stay.
func (s *Store) Import(data []byte, pause func() error) (Imported, error) {
	var count Imported
	var file boardsFile
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	switch {
	case file.Format == fileFormat && file.Version > fileVersion:
		return count, text.New("This file was made by a newer version of Gridlab. Reload the page while online, and try again.",
			"더 새로운 버전의 Gridlab에서 만든 파일이에요. 인터넷에 연결한 채 새로 고친 다음 다시 해 보세요.")
	case err != nil && IsExport(data):
		return count, text.New("This file of boards is damaged or cut short.", "보드 파일이 손상되었거나 중간에 잘렸어요.")
	case file.Format != fileFormat:
		return count, text.New("This is not a file exported from My boards.", "내 보드에서 내보낸 파일이 아니에요.")
	}
	have := s.Boards()
	for _, b := range file.Boards {
		if err := pause(); err != nil {
			return count, err
		}
		if _, err := link.Decode(b.Link); err != nil || !strings.HasPrefix(b.Link, "#") {
			count.Unreadable++
			continue
		}
		e := Entry{Name: tidyName(b.Name), Saved: time.UnixMilli(b.Saved), Link: strings.ReplaceAll(b.Link, "\n", " ")}
		added, err := s.add(have, e)
		switch {
		case err != nil:
			return count, err
		case added:
			count.Added++
			have = append(have, e)
		default:
			count.Present++
		}
	}
	count.Solved, err = s.addSolved(file.Solved)
	return count, err
}
