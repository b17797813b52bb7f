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
ALTER TABLE `entrants` ADD `final_place` integer;--> statement-breakpoint
ALTER TABLE `entrants` ADD `final_points` real;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `field_size` integer;