CREATE TABLE `entry_sources` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tournament_id` integer NOT NULL,
	`from_tournament_id` integer,
	`from_season_id` integer,
	`pot` integer NOT NULL,
	`kind` text NOT NULL,
	`first_place` integer,
	`last_place` integer,
	`takes_level` integer DEFAULT false NOT NULL,
	`stage` integer,
	`round` integer,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`from_tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`from_season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `entry_sources_by_tournament` ON `entry_sources` (`tournament_id`);--> statement-breakpoint
CREATE INDEX `entry_sources_by_from_tournament` ON `entry_sources` (`from_tournament_id`);--> statement-breakpoint
CREATE INDEX `entry_sources_by_from_season` ON `entry_sources` (`from_season_id`);--> statement-breakpoint
CREATE TABLE `qualifications` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`source_id` integer NOT NULL,
	`entrant_id` integer,
	`from_entrant_id` integer,
	`person_id` integer,
	`place` integer,
	`lapsed` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`source_id`) REFERENCES `entry_sources`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`from_entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `qualifications_by_source` ON `qualifications` (`source_id`);--> statement-breakpoint
CREATE INDEX `qualifications_by_entrant` ON `qualifications` (`entrant_id`);--> statement-breakpoint
CREATE INDEX `qualifications_by_from_entrant` ON `qualifications` (`from_entrant_id`);--> statement-breakpoint
CREATE INDEX `qualifications_by_person` ON `qualifications` (`person_id`);--> statement-breakpoint
CREATE TABLE `merged_changes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`merge_id` integer NOT NULL,
	`stamp` text NOT NULL,
	FOREIGN KEY (`merge_id`) REFERENCES `merges`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `merged_changes_by_merge` ON `merged_changes` (`merge_id`);--> statement-breakpoint
CREATE TABLE `merged_rows` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`merge_id` integer NOT NULL,
	`kind` text NOT NULL,
	`other_id` integer NOT NULL,
	`own_id` integer,
	`is_double` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`merge_id`) REFERENCES `merges`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `merged_rows_by_merge` ON `merged_rows` (`merge_id`,`kind`);--> statement-breakpoint
CREATE TABLE `merges` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`change` integer NOT NULL,
	`other_change` integer NOT NULL,
	`other_stamp` text NOT NULL,
	`other_moves` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `corrections` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tournament_id` integer NOT NULL,
	`imported_name` text NOT NULL,
	`imported_date` text,
	`since` text NOT NULL,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `corrections_tournamentId_unique` ON `corrections` (`tournament_id`);--> statement-breakpoint
CREATE TABLE `picture_files` (
	`digest` text PRIMARY KEY NOT NULL,
	`bytes` blob
);
--> statement-breakpoint
CREATE INDEX `absent_picture_files` ON `picture_files` (`digest`) WHERE "picture_files"."bytes" is null;--> statement-breakpoint
CREATE TABLE `pictures` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tournament_id` integer,
	`match_id` integer,
	`digest` text NOT NULL,
	`width` integer NOT NULL,
	`height` integer NOT NULL,
	`turns` integer DEFAULT 0 NOT NULL,
	`caption` text DEFAULT '' NOT NULL,
	`in_yearbook` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`match_id`) REFERENCES `matches`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`digest`) REFERENCES `picture_files`(`digest`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `pictures_by_tournament` ON `pictures` (`tournament_id`);--> statement-breakpoint
CREATE INDEX `pictures_by_match` ON `pictures` (`match_id`);--> statement-breakpoint
CREATE INDEX `pictures_by_digest` ON `pictures` (`digest`);--> statement-breakpoint
CREATE TABLE `prizes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tournament_id` integer NOT NULL,
	`terms` text NOT NULL,
	`entrant_id` integer,
	`person_id` integer,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`entrant_id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `prizes_by_tournament` ON `prizes` (`tournament_id`);--> statement-breakpoint
CREATE INDEX `prizes_by_entrant` ON `prizes` (`entrant_id`);--> statement-breakpoint
CREATE INDEX `prizes_by_person` ON `prizes` (`person_id`);--> statement-breakpoint
CREATE TABLE `dues` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`person_id` integer NOT NULL,
	`year` integer NOT NULL,
	`cents` integer,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `dues_by_person` ON `dues` (`person_id`,`year`);--> statement-breakpoint
CREATE TABLE `former_names` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`person_id` integer NOT NULL,
	`name` text NOT NULL,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `former_names_by_person` ON `former_names` (`person_id`);--> statement-breakpoint
CREATE TABLE `member_details` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`person_id` integer NOT NULL,
	`card_number` text,
	`phone` text,
	`email` text,
	`born_on` text,
	`member_since` text,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `member_details_personId_unique` ON `member_details` (`person_id`);--> statement-breakpoint
CREATE TABLE `regulations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`settings` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `frozen_side_people` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`side_id` integer NOT NULL,
	`person_id` integer NOT NULL,
	`position` integer NOT NULL,
	FOREIGN KEY (`side_id`) REFERENCES `frozen_sides`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `frozen_side_people_by_side` ON `frozen_side_people` (`side_id`);--> statement-breakpoint
CREATE INDEX `frozen_side_people_by_person` ON `frozen_side_people` (`person_id`);--> statement-breakpoint
CREATE TABLE `frozen_sides` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`season_id` integer NOT NULL,
	`name` text,
	`rank` integer NOT NULL,
	`hundredths` integer NOT NULL,
	`results` text NOT NULL,
	FOREIGN KEY (`season_id`) REFERENCES `seasons`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `frozen_sides_by_season` ON `frozen_sides` (`season_id`);--> statement-breakpoint
CREATE TABLE `cached_nights` (
	`tournament_id` integer PRIMARY KEY NOT NULL,
	`figures` text NOT NULL,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `club` ADD `currency` text;--> statement-breakpoint
ALTER TABLE `club` ADD `house_rules` text;--> statement-breakpoint
ALTER TABLE `honour_winners` ADD `side` integer;--> statement-breakpoint
ALTER TABLE `honour_winners` ADD `is_team` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seasons` ADD `ranks` text DEFAULT 'members' NOT NULL;--> statement-breakpoint
ALTER TABLE `seasons` ADD `as_written` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `cached_matches` ADD `current_game` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `entrants` ADD `home_club` text;--> statement-breakpoint
ALTER TABLE `entrants` ADD `categories` text;--> statement-breakpoint
ALTER TABLE `entrants` ADD `arranged` text;--> statement-breakpoint
ALTER TABLE `entrants` ADD `final_place` integer;--> statement-breakpoint
ALTER TABLE `entrants` ADD `final_points` real;--> statement-breakpoint
ALTER TABLE `stage_entrants` ADD `passed_over` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `stages` ADD `carried` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `stages` ADD `shelved_lengths` text;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `own_plan` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `entry_rules` text;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `fee_per_head` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `added_cents` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `currency` text;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `field_size` integer;