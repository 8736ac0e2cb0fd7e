package engine

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// resolved is a file's path without links, which is where SQLite keeps its -wal and -shm.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func (l Location) hasWAL() bool {
	_, err := os.Stat(resolved(l.Source) + "-wal")
	return err == nil
}

var errForeignWAL = errors.New("belongs to another database than the backup beside it, and would spoil that; " +
	"move it and the -shm file aside, with the database that they came from")

// checkWAL refuses a copy that was put beside another file's log, which SQLite would apply to it.
// A database's header says WAL mode before it has a log, and a copy's does not until it is first opened.
// Closing the file drops this process's locks on it, so this comes before any connection.
func (l Location) checkWAL() error {
	const writeVersion, withoutWAL = 18, 1
	wal := resolved(l.Source) + "-wal"
	info, _ := os.Stat(wal)
	if info == nil || info.Size() == 0 {
		return nil
	}
	file, err := os.Open(l.Source)
	if err != nil {
		return err
	}
	defer file.Close()
	var version [1]byte
	if _, err := file.ReadAt(version[:], writeVersion); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if version[0] == withoutWAL {
		return fmt.Errorf("%s %w", wal, errForeignWAL)
	}
	return nil
}

// makePrivate creates a missing file for its owner alone. SQLite gives its -wal and -shm the same mode.
// It also narrows SQLite's default mode, but leaves any other, which somebody chose.
func (l Location) makePrivate() error {
	if l.Missing() {
		file, err := os.OpenFile(l.Source, os.O_CREATE|os.O_WRONLY, 0o600)
		if err != nil {
			return err
		}
		return file.Close()
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if info, err := os.Stat(resolved(l.Source) + suffix); err == nil && info.Mode().Perm() == 0o644 {
			_ = os.Chmod(resolved(l.Source)+suffix, 0o600) // some file systems have no modes
		}
	}
	return nil
}
