package upkeep

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"parlor/bot/sqlstore/engine"
)

// partial is a database that is being written, in a private folder of its own. Its lock tells it from an abandoned one.
type partial struct {
	folder, path string
	lock         *flock.Flock
}

const partialPrefix = ".parlor-partial-"

func partialIn(folder string) partial {
	return partial{folder, filepath.Join(folder, "copy"), flock.New(filepath.Join(folder, "lock"), flock.SetFlag(os.O_RDWR))}
}

// newPartial makes an empty file somewhere under parent.
func newPartial(parent string) (partial, error) {
	folder, err := os.MkdirTemp(parent, partialPrefix)
	if err != nil {
		return partial{}, err
	}
	p := partialIn(folder)
	if err = os.WriteFile(p.lock.Path(), nil, 0o600); err == nil {
		_ = p.lock.Lock() // on a file system without locks, removeAbandoned gets none either
		err = os.WriteFile(p.path, nil, 0o600)
	}
	if err != nil {
		p.remove()
	}
	return p, err
}

func (p partial) remove() {
	_ = p.lock.Close()
	_ = os.RemoveAll(p.folder)
}

func (p partial) abandoned() bool {
	if _, err := os.Stat(p.path); err != nil { // its maker may be about to take the lock
		info, err := os.Stat(p.folder)
		return err == nil && time.Since(info.ModTime()) > time.Minute
	}
	defer p.lock.Close()
	free, err := p.lock.TryLock()
	return free || errors.Is(err, os.ErrNotExist)
}

// removeAbandoned clears away what killed copies left beside some databases, in the working folder and in the temporary one.
func removeAbandoned(beside ...engine.Location) {
	folders := []string{".", os.TempDir()}
	for _, l := range beside {
		if l.Kind == engine.SQLite {
			folders = append(folders, filepath.Dir(l.Source))
		}
	}
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // what cannot be seen or removed is no reason to make no copy
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			if strings.HasPrefix(entry.Name(), partialPrefix) && (!entry.IsDir() || partialIn(path).abandoned()) {
				_ = os.RemoveAll(path)
			}
		}
	}
}

// createWhole lets fill write a database under a temporary name. The file gets its real name once it is complete and on
// disk.
func createWhole(path string, fill func(partial string) error) error {
	if err := checkFree(path); err != nil {
		return err
	}
	p, err := newPartial(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer p.remove()
	if err := fill(p.path); err != nil {
		return err
	}
	if err := errors.Join(syncFile(p.path, os.O_RDWR), checkFree(path)); err != nil {
		return err
	}
	if err := os.Rename(p.path, path); err != nil {
		return err
	}
	_ = syncFile(filepath.Dir(path), os.O_RDONLY) // not every system can sync a folder
	return nil
}

func syncFile(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// checkFree fails if the name is in use. A leftover WAL counts too, because SQLite would apply it to the new database.
func checkFree(path string) error {
	for _, name := range []string{path, path + "-wal"} {
		if _, err := os.Lstat(name); err == nil {
			return fmt.Errorf("%s already exists; choose a new name", name)
		}
	}
	return nil
}
