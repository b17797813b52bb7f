CREATE TABLE `clocks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tournament_id` integer NOT NULL,
	`minutes` integer NOT NULL,
	`ends_at` integer,
	`paused_ms` integer,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `clocks_tournamentId_unique` ON `clocks` (`tournament_id`);--> statement-breakpoint
CREATE TABLE `change_log` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`at` text NOT NULL,
	`action` text NOT NULL,
	`key` text NOT NULL,
	`subjects` text NOT NULL,
	`params` text NOT NULL,
	`tournament_id` integer
);
--> statement-breakpoint
CREATE INDEX `change_log_by_tournament` ON `change_log` (`tournament_id`);--> statement-breakpoint
CREATE TABLE `club` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uid` text NOT NULL,
	`name` text NOT NULL,
	`scoring` text NOT NULL,
	`kind` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `people` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`nickname` text,
	`status` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `matches` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tournament_id` integer,
	`round_id` integer,
	`position` integer DEFAULT 0 NOT NULL,
	`kind` text DEFAULT 'contest' NOT NULL,
	`date` text,
	`postponed_from` text,
	`table` integer,
	`group` integer,
	`slot` text,
	`must_decide` integer DEFAULT false NOT NULL,
	`rules` text,
	`length` text,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`round_id`) REFERENCES `rounds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `matches_by_tournament` ON `matches` (`tournament_id`,`date`);--> statement-breakpoint
CREATE INDEX `matches_by_round` ON `matches` (`round_id`);--> statement-breakpoint
CREATE TABLE `players` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`side_id` integer NOT NULL,
	`position` integer NOT NULL,
	`person_id` integer,
	`bot` text,
	FOREIGN KEY (`side_id`) REFERENCES `sides`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `players_by_side` ON `players` (`side_id`);--> statement-breakpoint
CREATE INDEX `players_by_person` ON `players` (`person_id`);--> statement-breakpoint
CREATE TABLE `sides` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`match_id` integer NOT NULL,
	`position` integer NOT NULL,
	`entrant_id` integer,
	`partner_id` integer,
	`name` text,
	`source` text,
	`forfeited` integer DEFAULT false NOT NULL,
	`withdrawn` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`match_id`) REFERENCES `matches`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`partner_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `sides_by_match` ON `sides` (`match_id`);--> statement-breakpoint
CREATE INDEX `sides_by_entrant` ON `sides` (`entrant_id`);--> statement-breakpoint
CREATE INDEX `sides_by_partner` ON `sides` (`partner_id`);--> statement-breakpoint
CREATE INDEX `named_sides` ON `sides` (`name`) WHERE "sides"."name" is not null;--> statement-breakpoint
CREATE TABLE `played_deals` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`played_game_id` integer NOT NULL,
	`number` integer NOT NULL,
	`record` text NOT NULL,
	`silences` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`played_game_id`) REFERENCES `played_games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `played_deals_in_order` ON `played_deals` (`played_game_id`,`number`);--> statement-breakpoint
CREATE TABLE `played_games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`game_id` integer NOT NULL,
	`rules` text NOT NULL,
	`draw` text NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `played_games_by_game` ON `played_games` (`game_id`);--> statement-breakpoint
CREATE TABLE `frozen_rows` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`season_id` integer NOT NULL,
	`person_id` integer NOT NULL,
	`rank` integer NOT NULL,
	`hundredths` integer NOT NULL,
	`results` text NOT NULL,
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `frozen_rows_by_season` ON `frozen_rows` (`season_id`);--> statement-breakpoint
CREATE INDEX `frozen_rows_by_person` ON `frozen_rows` (`person_id`);--> statement-breakpoint
CREATE TABLE `honour_winners` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`honour_id` integer NOT NULL,
	`person_id` integer,
	`name` text,
	FOREIGN KEY (`honour_id`) REFERENCES `honours`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `honour_winners_by_honour` ON `honour_winners` (`honour_id`);--> statement-breakpoint
CREATE INDEX `honour_winners_by_person` ON `honour_winners` (`person_id`);--> statement-breakpoint
CREATE TABLE `honours` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`season_id` integer,
	`year` integer NOT NULL,
	`title` text NOT NULL,
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `honours_seasonId_unique` ON `honours` (`season_id`);--> statement-breakpoint
CREATE TABLE `season_weights` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`season_id` integer NOT NULL,
	`tournament_id` integer NOT NULL,
	`weight` integer NOT NULL,
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `season_weights_by_season` ON `season_weights` (`season_id`,`tournament_id`);--> statement-breakpoint
CREATE INDEX `season_weights_by_tournament` ON `season_weights` (`tournament_id`);--> statement-breakpoint
CREATE TABLE `seasons` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`game` text,
	`first_date` text NOT NULL,
	`last_date` text NOT NULL,
	`gathers` integer DEFAULT false NOT NULL,
	`scheme` text NOT NULL,
	`closed_on` text,
	`frozen_nights` text
);
--> statement-breakpoint
CREATE TABLE `cached_matches` (
	`match_id` integer PRIMARY KEY NOT NULL,
	`state` text NOT NULL,
	`measure` text NOT NULL,
	`date` text,
	FOREIGN KEY (`match_id`) REFERENCES `matches`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `cached_matches_by_state` ON `cached_matches` (`state`);--> statement-breakpoint
CREATE INDEX `cached_matches_by_date` ON `cached_matches` (`date`);--> statement-breakpoint
CREATE TABLE `cached_sides` (
	`side_id` integer PRIMARY KEY NOT NULL,
	`place` integer,
	`score` integer,
	`running_score` integer,
	`games_won` integer NOT NULL,
	`declarations` integer DEFAULT 0 NOT NULL,
	`whitewashes` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`side_id`) REFERENCES `sides`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `deals` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`game_id` integer NOT NULL,
	`number` integer NOT NULL,
	`entry` text NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `deals_by_game` ON `deals` (`game_id`);--> statement-breakpoint
CREATE TABLE `games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`match_id` integer NOT NULL,
	`number` integer NOT NULL,
	`first_dealer` integer DEFAULT 0 NOT NULL,
	`ending` text,
	FOREIGN KEY (`match_id`) REFERENCES `matches`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `games_by_match` ON `games` (`match_id`);--> statement-breakpoint
CREATE TABLE `cached_places` (
	`entrant_id` integer PRIMARY KEY NOT NULL,
	`tournament_id` integer NOT NULL,
	`place` integer NOT NULL,
	FOREIGN KEY (`entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `cached_places_by_tournament` ON `cached_places` (`tournament_id`,`place`);--> statement-breakpoint
CREATE TABLE `check_ins` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`evening_id` integer NOT NULL,
	`entrant_id` integer NOT NULL,
	FOREIGN KEY (`evening_id`) REFERENCES `evenings`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `check_ins_by_evening` ON `check_ins` (`evening_id`,`entrant_id`);--> statement-breakpoint
CREATE INDEX `check_ins_by_entrant` ON `check_ins` (`entrant_id`);--> statement-breakpoint
CREATE TABLE `entrant_people` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`entrant_id` integer NOT NULL,
	`person_id` integer NOT NULL,
	`position` integer NOT NULL,
	FOREIGN KEY (`entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `entrant_people_by_entrant` ON `entrant_people` (`entrant_id`);--> statement-breakpoint
CREATE INDEX `entrant_people_by_person` ON `entrant_people` (`person_id`);--> statement-breakpoint
CREATE TABLE `entrants` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tournament_id` integer NOT NULL,
	`name` text,
	`seed` integer NOT NULL,
	`fixed_table` integer,
	`withdrawn` integer DEFAULT false NOT NULL,
	`lot` integer DEFAULT 0 NOT NULL,
	`joint_winner` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `entrants_by_tournament` ON `entrants` (`tournament_id`);--> statement-breakpoint
CREATE TABLE `evenings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tournament_id` integer NOT NULL,
	`date` text NOT NULL,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `evenings_by_tournament` ON `evenings` (`tournament_id`);--> statement-breakpoint
CREATE TABLE `payments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`entrant_id` integer NOT NULL,
	`kind` text NOT NULL,
	`cents` integer NOT NULL,
	`date` text,
	FOREIGN KEY (`entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `payments_by_entrant` ON `payments` (`entrant_id`);--> statement-breakpoint
CREATE TABLE `penalties` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`stage_id` integer NOT NULL,
	`entrant_id` integer NOT NULL,
	`points` integer NOT NULL,
	`note` text NOT NULL,
	FOREIGN KEY (`stage_id`) REFERENCES `stages`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `penalties_by_stage` ON `penalties` (`stage_id`);--> statement-breakpoint
CREATE INDEX `penalties_by_entrant` ON `penalties` (`entrant_id`);--> statement-breakpoint
CREATE TABLE `rounds` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`stage_id` integer NOT NULL,
	`number` integer NOT NULL,
	`date` text,
	`length` text,
	`draw_seed` integer,
	FOREIGN KEY (`stage_id`) REFERENCES `stages`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rounds_in_order` ON `rounds` (`stage_id`,`number`);--> statement-breakpoint
CREATE TABLE `stage_entrants` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`stage_id` integer NOT NULL,
	`entrant_id` integer NOT NULL,
	`seed` integer NOT NULL,
	`group` integer,
	`beaten_in` text,
	FOREIGN KEY (`stage_id`) REFERENCES `stages`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `stage_entrants_by_stage` ON `stage_entrants` (`stage_id`);--> statement-breakpoint
CREATE INDEX `stage_entrants_by_entrant` ON `stage_entrants` (`entrant_id`);--> statement-breakpoint
CREATE TABLE `stages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tournament_id` integer NOT NULL,
	`number` integer NOT NULL,
	`format` text NOT NULL,
	`qualifiers` integer,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `stages_in_order` ON `stages` (`tournament_id`,`number`);--> statement-breakpoint
CREATE TABLE `tournaments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`date` text,
	`kind` text NOT NULL,
	`origin` text NOT NULL,
	`rules` text NOT NULL,
	`length` text NOT NULL,
	`standings_rules` text NOT NULL,
	`own_tiebreaks` integer DEFAULT false NOT NULL,
	`calendar` text,
	`entrant_size` integer NOT NULL,
	`draw_seed` integer NOT NULL,
	`table_count` integer,
	`minutes_per_game` integer,
	`minutes_available` integer,
	`seeded` integer DEFAULT false NOT NULL,
	`fee_cents` integer DEFAULT 0 NOT NULL,
	`finished` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE INDEX `tournaments_by_date` ON `tournaments` (`date`);