## The server's commands, exports and the bot

admin-done = Готово.
admin-not-running = С папкой данных { $path } не запущен ни один сервер. Запустите его или проверьте --data-dir.
admin-no-answer = Сервер не ответил за { $limit } с. Прежде чем повторять команду, посмотрите его журнал и проверьте, не выполнена ли она.
admin-unknown-tournament = На этом сервере нет турнира { $number }. Номера турниров покажет команда: tengen-server tournament list
admin-log-unreadable = Сохранённый журнал повреждён, и прочитать его нельзя. Он оставлен как есть.
admin-only-for-swiss = Параметр { $option } — только для швейцарской системы. В круговой туры определяются составом игроков на старте.
admin-moves-do-not-fit = Укажите ходы по порядку, с первого хода чёрных, для доски турнирного размера и без заранее расставленных камней.
admin-round-not-begun = Тур { $round } ещё не начался.
admin-export-damaged = Пропущено повреждённых партий: { $count }.
admin-tournaments = Турниров: { $count }
admin-status-online = В сети: { $count }
admin-status-organisers = Организаторов: { $count }
admin-status-games = Идёт партий: { $count }
admin-status-tournaments = Открытых турниров: { $count }
admin-status-moves = Ходов: { $count }
admin-status-players = Игроков: { $count }
admin-status-board = Тур { $round }, доска { $board }
export-no-finished-games = Нет завершённых партий для экспорта.
bot-friend-link-has-no-tournament = Это ссылка на партию с одним другом, и на турнир она не ведёт. Укажите ссылку или адрес лобби.
