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
	_, err := s.add(s.Boards(), Entry{kind: boardKind, Name: name, Link: fragment, Saved: s.now()})
	return err
}

func (s *Store) add(have []Entry, e Entry) (added bool, err error) {
	e.id, e.Name = newID(), tidyName(e.Name)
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
	Lessons []fileBoard `json:"lessons,omitempty"`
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

// Export writes all named boards, lessons and solved puzzles, and whatever could not be read, as one file.
func (s *Store) Export() []byte {
	file := boardsFile{Format: fileFormat, Version: fileVersion, Boards: []fileBoard{}, Solved: s.allSolved(), Unreadable: map[string]string{}}
	for _, e := range s.Boards() {
		file.Boards = append(file.Boards, fileBoard{e.Name, e.Saved.UnixMilli(), e.Link})
	}
	for _, l := range s.Lessons() {
		// The record may be behind the lesson, where saving has failed.
		if fragment, err := link.Encode(l.Doc); err == nil {
			file.Lessons = append(file.Lessons, fileBoard{l.Doc.Title, l.entry.Saved.UnixMilli(), fragment})
		}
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

// Imported counts the boards, lessons and solved puzzles that a file added, and the boards and lessons that it did not.
type Imported struct{ Added, Lessons, Solved, Present, Unreadable int }

// Import adds a file's boards to those that are there. After an error, the ones counted as added stay.
func (s *Store) Import(data []byte, pause func() error) (Imported, error) {
	var count Imported
	var file boardsFile
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	switch {
	case file.Format == fileFormat && file.Version > fileVersion:
		return count, text.New("This file was made by a newer version of Gridlab. Reload the page while online, and try again.",
			"더 최신 버전의 Gridlab에서 만든 파일이에요. 인터넷에 연결한 채 새로 고친 다음 다시 해 보세요.")
	case err != nil && IsExport(data):
		return count, text.New("This file of boards is damaged or cut short.", "보드 파일이 손상되었거나 중간에 잘렸어요.")
	case file.Format != fileFormat:
		return count, text.New("This is not a file exported from My boards.", "‘내 보드’에서 내보낸 파일이 아니에요.")
	}
	if count.Added, err = s.addAll(boardKind, file.Boards, &count, pause); err != nil {
		return count, err
	}
	if count.Lessons, err = s.addAll(lessonKind, file.Lessons, &count, pause); err != nil {
		return count, err
	}
	count.Solved, err = s.addSolved(file.Solved)
	return count, err
}

// addAll returns how many it added, and counts the rest as present or unreadable.
func (s *Store) addAll(kind Kind, list []fileBoard, count *Imported, pause func() error) (added int, err error) {
	have := s.entries(kind, "")
	for _, b := range list {
		if err := pause(); err != nil {
			return added, err
		}
		doc, err := link.Decode(b.Link)
		if err != nil || !strings.HasPrefix(b.Link, "#") || kind == lessonKind && doc.Slides == nil {
			count.Unreadable++
			continue
		}
		e := Entry{kind: kind, Saved: time.UnixMilli(b.Saved), Link: strings.ReplaceAll(b.Link, "\n", " ")}
		if kind == boardKind {
			e.Name = tidyName(b.Name)
		}
		switch fresh, err := s.add(have, e); {
		case err != nil:
			return added, err
		case fresh:
			added++
			have = append(have, e)
		default:
			count.Present++
		}
	}
	return added, nil
}

// HasExport reports whether Export has anything to write.
func (s *Store) HasExport() bool {
	return len(s.IDs(boardKind))+len(s.IDs(Solved))+len(s.Lessons())+len(s.Unreadable()) > 0
}
