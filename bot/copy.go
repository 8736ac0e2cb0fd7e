package bot

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"parlor/bot/sqlstore/upkeep"
)

// Backup copies the bot's SQLite database to a new file.
func (b *Bot) Backup(ctx context.Context, file string) error {
	if err := b.backUp(ctx, file); err != nil {
		return err
	}
	b.log.Info("backed up", "file", file)
	return nil
}

// StreamBackup writes a copy of the bot's SQLite database, by way of a temporary file. It gets one out of a container.
func (b *Bot) StreamBackup(ctx context.Context, out io.Writer) error {
	folder, err := os.MkdirTemp("", "parlor-backup-")
	if err != nil {
		return fmt.Errorf("set TMPDIR to a folder with room for the copy: %w", err)
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, defaultDatabase)
	if err := b.backUp(ctx, path); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_ = os.RemoveAll(folder) // where an open file can be removed, a broken pipe then leaves no copy behind
	copied := make(chan error, 1)
	go func() {
		_, err := io.Copy(out, file)
		copied <- err
	}()
	select {
	case err := <-copied:
		return err
	case <-ctx.Done(): // a write to a full pipe cannot be interrupted
		return context.Cause(ctx)
	}
}

func (b *Bot) backUp(ctx context.Context, file string) error {
	if err := upkeep.Backup(ctx, cmp.Or(string(b.settings.Database), defaultDatabase), file); err != nil {
		return fmt.Errorf("cannot back up DATABASE_URL: %w", err)
	}
	return nil
}

// Transfer copies all that the bot's database holds into an empty one, and prints the counts.
func (b *Bot) Transfer(ctx context.Context, to string, out io.Writer) error {
	counts, err := upkeep.Transfer(ctx, cmp.Or(string(b.settings.Database), defaultDatabase), to)
	if err != nil {
		return fmt.Errorf("cannot transfer DATABASE_URL: %w", err)
	}
	var table string
	for _, count := range counts {
		table += fmt.Sprintf("%9d %s\n", count.Rows, count.Table)
	}
	_, err = fmt.Fprintf(out, "%s%9d rows copied in all\n\nSet DATABASE_URL to the new database and start the bot. The old one is unchanged.\n",
		table, total(counts))
	return err
}

func total(counts []upkeep.Count) (rows int64) {
	for _, count := range counts {
		rows += count.Rows
	}
	return rows
}
