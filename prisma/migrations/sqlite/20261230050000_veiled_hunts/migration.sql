-- Added in place: rebuilding the table would take its players and reports with it.
ALTER TABLE "Hunt" ADD COLUMN "veiled" BOOLEAN NOT NULL DEFAULT false;
