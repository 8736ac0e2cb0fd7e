// Package wordsource reads what the generators of word lists start from: npm packages, Hunspell's verdicts and
// reviewed lists. The program itself does not use it.
package wordsource

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Package is an npm package, as name@version.
type Package string

// Read returns one of the package's files.
func (p Package) Read(name string) ([]byte, error) {
	tarball, err := p.fetch()
	if err != nil {
		return nil, err
	}
	file, err := os.Open(tarball)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", tarball, err)
	}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if err != nil {
			return nil, fmt.Errorf("looking for %s in %s: %w", name, tarball, err)
		}
		if header.Name == "package/"+name {
			return io.ReadAll(archive)
		}
	}
}

// Messages reads a file that is a JSON array, and keeps the entries that are all letters.
func (p Package) Messages(name string) ([]string, error) {
	text, err := p.Read(name)
	if err != nil {
		return nil, err
	}
	var entries []string
	if err := json.Unmarshal(text, &entries); err != nil {
		return nil, fmt.Errorf("%s of %s: %w", name, p, err)
	}
	return onlyWords(entries), nil
}

// fetch downloads the tarball to the user's cache folder, unless it is there.
func (p Package) fetch() (tarball string, err error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "parlor-words")
	tarball = filepath.Join(folder, strings.NewReplacer("@", "-", "/", "-").Replace(strings.TrimPrefix(string(p), "@"))+".tgz")
	if _, err := os.Stat(tarball); err == nil {
		return tarball, nil
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	pack := exec.Command("npm", "pack", "--loglevel=error", "--pack-destination", folder, string(p))
	pack.Stderr = os.Stderr
	if err := pack.Run(); err != nil {
		return "", fmt.Errorf("npm pack %s: %w", p, err)
	}
	return tarball, nil
}
