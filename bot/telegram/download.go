package telegram

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// errNoFileRoute does not quote the file's path, which holds the token.
var errNoFileRoute = errors.New("the Bot API server of TELEGRAM_API_URL serves no files, and the bot cannot read this one from its disk; " +
	"run the server with --local and let the bot read its folder under the same path, or use `slovoboy content import`")

// Download fetches a file that someone sent, unless it has more bytes than the limit.
// Its error is for that person, and ends in the cure.
func (c *Client) Download(ctx context.Context, fileID string, limit int64) ([]byte, error) {
	var got reply
	err := c.call(ctx, "getFile", func(ctx context.Context) error {
		file, err := c.api.GetFile(ctx, &bot.GetFileParams{FileID: fileID})
		if err == nil {
			got, err = c.fetch(ctx, file, limit)
		}
		if err == nil && got.status != http.StatusOK {
			return got.failure()
		}
		return err
	})
	switch {
	case got.status == http.StatusNotFound && c.selfHosted():
		return nil, errNoFileRoute
	case err != nil:
		return nil, fmt.Errorf("%w; send the file again", err)
	default:
		return got.body, nil
	}
}

func (c *Client) selfHosted() bool { return !strings.HasPrefix(c.methodPrefix, publicServer+"/") }

// fetch reads a file from the server's disk if it can, and otherwise asks for it. A
// self-hosted server has no route for that, but a proxy before it may.
func (c *Client) fetch(ctx context.Context, file *models.File, limit int64) (reply, error) {
	if data, found := c.readFromDisk(file.FilePath, limit); found {
		return reply{status: http.StatusOK, body: data}, nil
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.api.FileDownloadLink(file), http.NoBody)
	if err != nil {
		return reply{}, errGarbage // Its own error would quote the address, which holds the token.
	}
	return c.transport.exchange(request, limit)
}

// readFromDisk reads what a server run with --local has saved in the folder that it
// names after the token. No server can have the bot read a file outside such a folder.
func (c *Client) readFromDisk(path string, limit int64) (data []byte, found bool) {
	above, name, inside := strings.Cut(filepath.Clean(path), c.secret+string(filepath.Separator))
	if !inside || !filepath.IsAbs(path) || !c.selfHosted() {
		return nil, false
	}
	folder, err := os.OpenRoot(above + c.secret)
	if err != nil {
		return nil, false
	}
	defer folder.Close()
	if info, err := folder.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > limit {
		return nil, false
	}
	data, err = folder.ReadFile(name)
	return data, err == nil
}
