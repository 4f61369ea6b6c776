package telegram

import (
	"context"
	"net/http"

	"github.com/go-telegram/bot"
)

// Download fetches a file that someone sent, unless it has more bytes than the limit.
func (c *Client) Download(ctx context.Context, fileID string, limit int64) (data []byte, err error) {
	err = c.call(ctx, "getFile", func(ctx context.Context) error {
		file, err := c.api.GetFile(ctx, &bot.GetFileParams{FileID: fileID})
		if err != nil {
			return err
		}
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.api.FileDownloadLink(file), http.NoBody)
		if err != nil {
			return errGarbage // Its own error would quote the address, which holds the token.
		}
		reply, err := c.transport.exchange(request, limit)
		if data = reply.body; err == nil && reply.status != http.StatusOK {
			return reply.failure()
		}
		return err
	})
	return data, err
}
