CREATE TABLE `own_games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`shape` text NOT NULL,
	`retired` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE `cached_matches` ADD `game` text;--> statement-breakpoint
CREATE INDEX `cached_matches_by_game` ON `cached_matches` (`game`,`date`);--> statement-breakpoint
ALTER TABLE `stage_entrants` ADD `earned_seed` integer;