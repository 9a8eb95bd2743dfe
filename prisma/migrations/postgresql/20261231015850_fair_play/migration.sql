-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "departure" TEXT;

-- CreateTable
CREATE TABLE "DailyTry" (
    "guildId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "huntId" TEXT,
    "repeated" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "DailyTry_pkey" PRIMARY KEY ("guildId","day","digest")
);

-- CreateTable
CREATE TABLE "Removal" (
    "guildId" TEXT NOT NULL,
    "noticedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Removal_pkey" PRIMARY KEY ("guildId")
);
