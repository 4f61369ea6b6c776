package telegram

import (
	"context"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"slovoboy/bot/chat"
)

// SetMenu replaces the commands that one audience is offered in one language.
// It tries again while Telegram is unavailable. A menu authorises nothing: anyone
// can type any command.
func (c *Client) SetMenu(ctx context.Context, menu chat.Menu) error {
	commands := make([]models.BotCommand, len(menu.Entries))
	for i, entry := range menu.Entries {
		commands[i] = models.BotCommand{Command: entry.Command, Description: entry.Description, IsEphemeral: entry.Ephemeral}
	}
	return c.callWithRetries(ctx, "setMyCommands", func(ctx context.Context) error {
		_, err := c.api.SetMyCommands(ctx, &bot.SetMyCommandsParams{
			Commands: commands, Scope: scope(menu), LanguageCode: menu.Language,
		})
		return err
	})
}

func scope(menu chat.Menu) models.BotCommandScope {
	switch menu.Audience {
	case chat.PrivateChats:
		return &models.BotCommandScopeAllPrivateChats{}
	case chat.Groups:
		return &models.BotCommandScopeAllGroupChats{}
	case chat.GroupAdmins:
		return &models.BotCommandScopeAllChatAdministrators{}
	case chat.OneChat:
		return &models.BotCommandScopeChat{ChatID: menu.Chat}
	default:
		return &models.BotCommandScopeDefault{}
	}
}
